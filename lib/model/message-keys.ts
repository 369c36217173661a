import { interfaceOf, isShipped } from '@/i18n/interface';
import { KINDS } from './kinds';
import { PAGES, metaKeyOf } from './routes';
import { leavesOf } from './values';

/** Below this key a hotel keeps texts that the site does not read. */
export const UNUSED = 'unused';

/** The English interface messages by dotted key. They show which placeholders the code passes. */
export const INTERFACE_WORDS = new Map(
  leavesOf(interfaceOf('en')).map(({ path, value }) => [path.join('.'), value as string]),
);

/** The keys of texts for search engines. One with an interface message is only page copy on the home page. */
const metaKeys = Object.values(PAGES)
  .filter(({ path, repeats }) => !path.includes('{id}') && !repeats)
  .flatMap(({ path }) => {
    const keys = [`${metaKeyOf(path)}.title`, `${metaKeyOf(path)}.description`];
    return path === PAGES.home.path ? keys : keys.filter((key) => !INTERFACE_WORDS.has(key));
  });

/** Page copy is text that describes the hotel. Once a key is written in one language, every language needs it. */
export const COPY_KEYS = new Set([...KINDS.flatMap((kind) => kind.copy ?? []), ...metaKeys]);

/** Whether a language's text is page copy. In an added language, a key with an interface message is a translation. */
export function isCopy(key: string, language: string): boolean {
  return COPY_KEYS.has(key) && (isShipped(language) || !INTERFACE_WORDS.has(key));
}

export const MESSAGE_KEYS = new Set([...INTERFACE_WORDS.keys(), ...COPY_KEYS]);
