import * as z from 'zod';
import type { RuleName, RuleParameters } from './diagnostics';
import { WEEK_FROM_MONDAY } from './rate-terms';
import { isUrl } from './is-url';

/** Metadata on a schema that tells the checks and the editor's forms what a field means. */
export type FieldMetadata =
  | { field: 'localizedText'; isMarkdown?: boolean }
  | { field: 'plainLocalizedText' | 'photo' | 'publicFile' | 'link' | 'phone' | 'slug' | 'pageSlugs' }
  | { field: 'price' | 'time' | 'date' | 'dayOfYear' | 'colour' | 'coordinate' | 'rateGrid' }
  | { field: 'slopeStatuses' | 'mapLine' }
  | { field: 'language' | 'country' | 'currency' | 'timeZone' }
  | { field: 'album'; folder: string; mayBeEmpty: boolean }
  | { field: 'brandFile'; fileType: 'font' | 'picture' }
  | { field: 'reference'; kind: string; list?: string };

export function withMetadata<Schema extends z.ZodType>(
  schema: Schema,
  mark: FieldMetadata,
  description?: string,
): Schema {
  return schema.meta({ ...mark, ...(description && { description }) });
}

/** A schema's error message is the name of a rule in i18n/diagnostics. This lets the compiler check the name. */
export function rule(name: RuleName): string {
  return name;
}

/** Reports a broken rule from within `superRefine`. */
export function addRuleIssue<Name extends RuleName>(
  context: z.RefinementCtx,
  path: (string | number)[],
  name: Name,
  ...[params]: RuleParameters<Name>
): void {
  context.addIssue({ code: 'custom', path, message: name, params: { ...params } });
}

export const ID_PATTERN = /^[A-Za-z0-9][\w-]*$/;
export const LANGUAGE_PATTERN = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/;

export const text = z.string().trim().min(1, rule('text'));
/** Identifies a list item in anchors and URLs. */
export const id = z.string().regex(ID_PATTERN, rule('id'));
export const language = z.string().regex(LANGUAGE_PATTERN, rule('language')).meta({ field: 'language' });

/** A string that people type or paste. Surrounding spaces and invisible characters are removed before validation. */
export const trimmedString = trimmedStringWithRule('string');

/** Like `typed`, with the rule to report if the value is missing or is not a string. */
function trimmedStringWithRule(name: RuleName): z.ZodString {
  return z.string(rule(name)).overwrite((value) => value.replace(/\p{Cf}/gu, '').trim());
}

/** Adds https:// to a URL that begins with its host name. */
export function withScheme(url: string): string {
  return url.replace(/^(?=([\p{L}\d-]+\.)+\p{L}{2,}([/?#:]|$))/u, 'https://');
}

export const webUrl = trimmedStringWithRule('webUrl')
  .overwrite(withScheme)
  .refine((url) => /^https?:\/\/(?!https?[:/])[^\s/]+([/?#].*)?$/i.test(url) && isUrl(url), {
    error: rule('webUrl'),
    abort: true,
  });
export const email = trimmedStringWithRule('email')
  .overwrite((address) => address.replace(/^mailto:/i, ''))
  .refine((address) => z.email().safeParse(address).success, rule('email'));
/** An international number, which may end in an extension. */
export const phone = trimmedStringWithRule('phone')
  .refine((number) => /^\(?\+\d[\d\s()./–-]{6,}(\s*(ext|x|доб)\.?\s*\d+)?$/.test(number), rule('phone'))
  .meta({ field: 'phone' });
/** A time as HH:MM. It also accepts 9:00, 14.00, and 24:00 for midnight. */
export const clockTime = trimmedStringWithRule('time')
  .overwrite((time) =>
    time
      .replace(/^(\d\d?)[:.](\d\d)(:00)?$/, (_, hour, minute) => `${hour.padStart(2, '0')}:${minute}`)
      .replace('24:00', '00:00'),
  )
  .refine((time) => /^([01]\d|2[0-3]):[0-5]\d$/.test(time), rule('time'))
  .meta({ field: 'time' });
export const isoDate = trimmedStringWithRule('date')
  .refine((day) => z.iso.date().safeParse(day).success, { error: rule('date'), abort: true })
  .meta({ field: 'date' });
export const weekdays = z.array(z.enum(WEEK_FROM_MONDAY)).meta({ uniqueItems: true });
export const latitude = z.number().min(-90).max(90).meta({ field: 'coordinate' });
export const longitude = z.number().min(-180).max(180).meta({ field: 'coordinate' });
export const count = z.int().positive();
// Checked in a leap year, so that 02-29 is a day.
export const dayOfYear = trimmedString
  .refine((day) => isoDate.safeParse(`2000-${day}`).success, rule('dayOfYear'))
  .meta({ field: 'dayOfYear' });
export const currency = trimmedString.regex(/^[A-Z]{3}$/, rule('currency')).meta({ field: 'currency' });

const amount = z.number().nonnegative();
export const price = z
  .union([
    amount,
    z.record(currency, amount).refine((amounts) => Object.keys(amounts).length > 0, rule('atLeastOneCurrency')),
  ])
  .meta({ field: 'price' })
  .describe('An amount in the currency of hotel.json, such as 1250.5, or one for each currency: { "EUR": 165 }.');
export type Price = z.infer<typeof price>;
export const sample = z.boolean().optional().describe('Marks sample values. Remove it once they are your own.');

/** For the items of a list that nothing else refers to. */
export const waitsForTranslation = z
  .boolean()
  .optional()
  .describe('Keeps this item off the site until it has its texts in every language. The editor sets and removes it.');

const byLanguage = z.record(language, z.string(), rule('localizedText'));

/** A text in each of the site's languages. It may have placeholders, such as {hotelName}. */
export const localizedText = withMetadata(
  byLanguage,
  { field: 'localizedText' },
  'A text for each language: { "en": "…", "de": "…" }.',
);
/** A longer text in each of the site's languages, in the Markdown that posts have. */
export const richText = withMetadata(
  byLanguage,
  { field: 'localizedText', isMarkdown: true },
  'A text for each language, in Markdown.',
);
/** A text in any languages, shown as it is, without placeholders. */
export const plainLocalizedText = withMetadata(byLanguage, { field: 'plainLocalizedText' });
export type LocalizedText = z.infer<typeof localizedText>;

/** A page's title and description for search engines, if they differ from the visible ones. */
export const meta = z
  .strictObject({ title: localizedText.optional(), description: localizedText.optional() })
  .optional();

const percent = z.number().min(0).max(100);

export const photo = withMetadata(
  z.strictObject(
    {
      src: text.describe('A picture under content/photos, such as "events/wedding.jpg".'),
      alt: plainLocalizedText.optional().describe('What the picture shows, for guests who cannot see it.'),
      focus: z
        .tuple([percent, percent])
        .optional()
        .describe(
          'The point that stays visible when the picture is cropped, in percent from the left and the top, such as [35, 55].',
        ),
    },
    { error: (issue) => (issue.code === 'invalid_type' ? rule('photo') : undefined) },
  ),
  { field: 'photo' },
);
export type PhotoEntry = z.infer<typeof photo>;

export interface Album {
  folder?: string;
  /** After parsing, this also has the folder's unlisted pictures. */
  photos: PhotoEntry[];
  leftOut?: string[];
}

/** The listed pictures in their order, then the folder's others by name. `{id}` in the folder is the entry's. */
export function album(folder: string, need?: 'may be empty'): z.ZodPrefault<z.ZodType<Album, Partial<Album>>> {
  const schema = z.strictObject({
    folder: text.optional().describe(`A folder under content/photos. The default is ${folder}.`),
    photos: z.array(photo).default([]).describe('These come first, then the folder’s other pictures by name.'),
    leftOut: z.array(text).optional().describe('Pictures of the folder that are not shown.'),
  });
  return withMetadata(schema.prefault({}), { field: 'album', folder, mayBeEmpty: Boolean(need) });
}

/** The id of another content type's entry, or of an item in one of its lists. */
export function reference(kind: string, list?: string): typeof id {
  const description = list ? `An id of "${list}" in ${kind}.json.` : `The name of an entry in ${kind}/.`;
  return withMetadata(id, { field: 'reference', kind, list }, description);
}

/** lib/parse/link-field.ts says what it may be. */
export const link = withMetadata(
  trimmedString,
  { field: 'link' },
  'A page ("contact", "spa#prices"), a file ("/uploads/menu.pdf"), a URL, a phone number or an e-mail address.',
);

/** A link below a text, with its optional label. */
export const linkFields = {
  link: link.optional(),
  linkText: localizedText.optional().describe('The link’s label. The default is the name of what it leads to.'),
};

export const slugByLanguage = withMetadata(
  z.record(language, trimmedString.toLowerCase().regex(/^[a-z0-9][a-z0-9_-]{0,79}$/, rule('slug'))),
  { field: 'slug' },
);
export const slugHistory = z
  .array(z.string().regex(/^([\w-]+\/){1,2}[a-z0-9][a-z0-9_-]*$/, rule('slugHistory')))
  .optional()
  .describe('Every slug so far. The editor and the build write it, and the earlier ones redirect.');

/** For an entry that has a page. */
export const slugFields = {
  slug: slugByLanguage
    .optional()
    .describe('With readable URLs: the end of its URL in each language. It starts as the name, and then stays.'),
  slugHistory,
};

const common = { $schema: z.string().optional(), sample };
const enabled = z.boolean().optional().describe('Set it to false to hide this from the site. It is then not checked.');
const order = z.number().optional().describe('Its position in the list: lower numbers come first.');

type Strict<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;

/** The top level of a content file. It allows only the given keys, `$schema` and `sample`. */
export function contentObject<Shape extends z.ZodRawShape>(shape: Shape): Strict<Shape & typeof common> {
  return z.strictObject({ ...common, ...shape });
}

/** Like `contentObject`, for a file that can be switched off. */
export function switchable<Shape extends z.ZodRawShape>(shape: Shape): Strict<Shape & typeof common> {
  return contentObject({ enabled, ...shape });
}

/** Like `switchable`, for one of many files in a folder. */
export function orderedEntry<Shape extends z.ZodRawShape>(shape: Shape): Strict<Shape & typeof common> {
  return switchable({ order, ...shape });
}

/** A list whose items have unique ids. */
export function listOf<Item extends z.ZodType<{ id: string }>>(item: Item): z.ZodArray<Item> {
  return z.array(item).superRefine((items, context) => {
    const ids = items.map((entry) => entry.id.toLowerCase());
    ids.forEach((value, index) => {
      if (ids.indexOf(value) !== index) addRuleIssue(context, [index, 'id'], 'duplicateId', { id: value });
    });
  });
}

export const namedItem = z.strictObject({ id, name: localizedText });
export const picturedItem = z.strictObject({
  id,
  name: localizedText,
  text: richText,
  photo,
  waitsForTranslation,
});
