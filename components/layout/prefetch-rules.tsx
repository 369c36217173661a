import type { ReactNode } from 'react';
import { scriptJson } from '@/lib/browser/inline-script';

/** The site's own pages. An address with a dot is a file. */
const PAGES = [{ href_matches: '/*' }, { not: { href_matches: '/*.*' } }];
/** The early script marks a guest who saves data. */
const NOT_SAVING = { not: { selector_matches: '[data-saving] a' } };

/**
 * Has the browser fetch a page's HTML once the guest points at its link or touches it. Under data saving it does not.
 * Prerendering would also run the page's scripts, which would count a visit and use up the announcement.
 */
export function PrefetchRules(): ReactNode {
  const rules = { prefetch: [{ where: { and: [...PAGES, NOT_SAVING] }, eagerness: 'moderate' }] };
  return <script type="speculationrules" dangerouslySetInnerHTML={{ __html: scriptJson(rules) }} />;
}
