import type { ReactNode } from 'react';
import { scriptJson } from '@/lib/browser/inline-script';

/** The site's own pages. An address with a dot is a file. */
const PAGES = { and: [{ href_matches: '/*' }, { not: { href_matches: '/*.*' } }] };

/**
 * Has the browser fetch a page's HTML once the guest points at its link or touches it. Under data saving it does not.
 * Prerendering would also run the page's scripts, which would count a visit and use up the announcement.
 */
export function PrefetchRules(): ReactNode {
  const rules = { prefetch: [{ where: PAGES, eagerness: 'moderate' }] };
  return <script type="speculationrules" dangerouslySetInnerHTML={{ __html: scriptJson(rules) }} />;
}
