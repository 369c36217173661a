import type { ReactNode } from 'react';
import { scriptJson } from '@/lib/browser/inline-script';

/** The site's own pages. A URL with a dot is a file. */
const PAGES = [{ href_matches: '/*' }, { not: { href_matches: '/*.*' } }];
/** The early script sets `data-saving` if the browser's data saver is on. */
const NOT_SAVING = { not: { selector_matches: '[data-saving] a' } };

/**
 * Makes the browser prefetch a page's HTML when the guest hovers over or touches its link. It does not prerender,
 * because running the page's scripts would count a visit and mark the announcement as seen.
 */
export function PrefetchRules(): ReactNode {
  const rules = { prefetch: [{ where: { and: [...PAGES, NOT_SAVING] }, eagerness: 'moderate' }] };
  return <script type="speculationrules" dangerouslySetInnerHTML={{ __html: scriptJson(rules) }} />;
}
