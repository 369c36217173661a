import { interfaceOf, isShipped } from '@/i18n/interface';
import { KINDS } from './kinds';
import { PAGES, metaKeyOf } from './routes';
import { leavesOf } from './values';

/** Below this key a hotel keeps texts that the site does not read. */
export const UNUSED = 'unused';

/** The English interface words by dotted key. They say which placeholders the code passes. */
export const INTERFACE_WORDS = new Map(
  leavesOf(interfaceOf('en')).map(({ path, value }) => [path.join('.'), value as string]),
);

const searchTexts = Object.values(PAGES)
  .filter(({ path, repeats }) => !path.includes('{id}') && !repeats)
  .flatMap(({ path }) => ['title', 'description'].map((field) => ({ path, key: `${metaKeyOf(path)}.${field}` })))
  .flatMap(({ path, key }) => (path && INTERFACE_WORDS.has(key) ? [] : key));

/** The page copy: what a hotel says of itself. Once it is written in one language, every language needs it. */
export const COPY_KEYS = new Set([...KINDS.flatMap((kind) => kind.copy ?? []), ...searchTexts]);

/** Whether a language's text is page copy. In an added language, a key with an interface word only translates that. */
export function isCopy(key: string, language: string): boolean {
  return COPY_KEYS.has(key) && (isShipped(language) || !INTERFACE_WORDS.has(key));
}

export const MESSAGE_KEYS = new Set([...INTERFACE_WORDS.keys(), ...COPY_KEYS]);
