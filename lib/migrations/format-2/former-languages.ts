import { SITE_FILE } from '../hotel-files';
import type { Draft } from './draft';

const ALWAYS_REDIRECTED = ['tr', 'en', 'de', 'ru'];

function getLanguageList(draft: Draft, key: string, fallback: string[]): unknown[] {
  const list = draft.getValue(SITE_FILE, [key]) ?? fallback;
  return Array.isArray(list) ? list : draft.fail(SITE_FILE, [key], 'Write a list, such as ["en", "de"].');
}

/** Format 2 redirected four languages on every site that lacked them. Format 3 only redirects "formerLanguages". */
export function listFormerLanguages(draft: Draft): void {
  const languages = getLanguageList(draft, 'languages', ALWAYS_REDIRECTED);
  const formerLanguages = getLanguageList(draft, 'formerLanguages', []);
  const unlisted = ALWAYS_REDIRECTED.filter((code) => !languages.includes(code) && !formerLanguages.includes(code));
  if (unlisted.length > 0) draft.setValue(SITE_FILE, ['formerLanguages'], [...formerLanguages, ...unlisted]);
}
