import { z } from 'zod';
import {
  album,
  clockTime,
  id,
  language,
  listOf,
  withMetadata,
  pageLink,
  photo,
  price,
  rule,
  localizedText,
} from './fields';
import type { FieldPath } from './diagnostics';
import { listAt, valueAt } from './values';

const paragraphs = localizedText.describe('An empty line begins a new paragraph.');
const link = pageLink.optional().describe('A page to link to below the text, such as "contact".');

const commonFields = {
  id: id.describe('The block’s anchor in links, as in /spa#prices.'),
  label: localizedText.optional().describe('A word or two above the title.'),
  title: localizedText.optional(),
  text: paragraphs.optional(),
  tone: z.enum(['page', 'alt', 'band']).default('page').describe('The background: normal, slightly darker, or dark.'),
};

function block<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<z.core.util.Extend<{ type: z.ZodLiteral<Type> } & typeof commonFields, Shape>, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...commonFields, ...shape }) as never;
}

const rows = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodArray<z.ZodObject<Shape, z.core.$strict>> =>
  z.array(z.strictObject(shape)).min(1);

const publicFile = withMetadata(z.string().regex(/^\/[^/\\][^\\]*\.\w+$/, rule('download')), { field: 'publicFile' });

/** One section of a page that the hotel has added. */
export const pageBlock = z.discriminatedUnion(
  'type',
  [
    block('text', { lead: localizedText.optional().describe('A sentence in large type.'), text: paragraphs, link }),
    block('picture', { photo, text: paragraphs, link }),
    block('gallery', { album: album('galleries/{id}') }),
    block('facts', { facts: rows({ value: localizedText.describe('Short, such as "31 °C".'), name: localizedText }) }),
    block('prices', { prices: rows({ name: localizedText, note: localizedText.optional(), price }) }),
    block('hours', {
      hours: rows({ name: localizedText, note: localizedText.optional(), from: clockTime, to: clockTime }),
    }),
    block('documents', {
      documents: rows({
        name: localizedText,
        file: publicFile.describe('A file in public/uploads, such as "/uploads/spa-menu.pdf".'),
        language: language.optional().describe('Lists it only on the page in this language.'),
      }),
    }),
    block('questions', {
      questions: listOf(z.strictObject({ id, title: localizedText, text: paragraphs, link })).min(1),
    }),
    block('prompt', {
      title: localizedText,
      action: z.enum(['book', 'request']).describe('Starts a booking, or opens the contact form.'),
      button: localizedText.optional().describe('Replaces the button’s default label.'),
    }),
  ],
  { error: rule('blockType') },
);

export type PageBlock = z.infer<typeof pageBlock>;
export type BlockOf<Type extends PageBlock['type']> = Extract<PageBlock, { type: Type }>;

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
