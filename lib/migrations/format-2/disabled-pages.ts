import { SITE_FILE } from '../hotel-files';
import type { Draft } from './draft';

/** Format 2 had "ownPage": false in arrival.json and faq.json. Format 3 lists such pages in site.json. */
export function convertOwnPage(draft: Draft): void {
  const disabledPages: string[] = [];
  for (const page of ['arrival', 'faq']) {
    const file = `content/${page}.json`;
    const hasOwnPage = draft.getValue(file, ['ownPage']) ?? true;
    if (typeof hasOwnPage !== 'boolean') draft.fail(file, ['ownPage'], 'Write true or false, without quotation marks.');
    if (!hasOwnPage) {
      disabledPages.push(page);
      draft.setValue(SITE_FILE, ['disabledPages'], disabledPages);
    }
    draft.removeValue(file, ['ownPage'], { file: hasOwnPage ? file : SITE_FILE, path: ['disabledPages'] });
  }
}
