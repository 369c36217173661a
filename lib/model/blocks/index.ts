import * as z from 'zod';
import type { FieldPath } from '../diagnostics';
import { rule } from '../fields';
import { listAt, valueAt } from '../values';
import { HOTEL_BLOCKS } from './hotel-blocks';
import { LIST_BLOCKS } from './list-blocks';
import { TEXT_BLOCKS } from './text-blocks';

/** One section of the home page, or of a page that the hotel has added. */
export const pageBlock = z.discriminatedUnion('type', [...TEXT_BLOCKS, ...LIST_BLOCKS, ...HOTEL_BLOCKS], {
  error: rule('blockType'),
});

export type PageBlock = z.infer<typeof pageBlock>;
export type BlockOf<Type extends PageBlock['type']> = Extract<PageBlock, { type: Type }>;

export function filterBlocks<Type extends PageBlock['type']>(blocks: PageBlock[], type: Type): BlockOf<Type>[] {
  return blocks.filter((block): block is BlockOf<Type> => block.type === type);
}

/** Whether a block, which may be invalid, is kept off the site. */
export function isBlockWithheld(block: unknown, hasSummer: boolean): boolean {
  return valueAt(block, ['hidden']) === true || (valueAt(block, ['season']) === 'summer' && !hasSummer);
}

/** The documents that a page lists in this language. If there are none, it lists those of the other languages. */
export function getListedDocuments<Row>(locale: string, documents: Row[]): Row[] {
  const own = documents.filter((row) => (valueAt(row, ['language']) ?? locale) === locale);
  return own.length > 0 ? own : documents;
}

/** False if a field belongs to a document that the page does not list in this language. */
export function isListedIn(locale: string, entry: unknown, path: FieldPath): boolean {
  if (path[0] !== 'blocks' || path[2] !== 'documents') return true;
  return getListedDocuments(locale, listAt(entry, path.slice(0, 3))).includes(valueAt(entry, path.slice(0, 4)));
}
