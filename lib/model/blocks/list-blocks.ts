// The blocks whose list the hotel writes.
import * as z from 'zod';
import {
  addRuleIssue,
  clockTime,
  id,
  isoDate,
  language,
  link,
  linkFields,
  listOf,
  localizedText,
  namedItem,
  photo,
  picturedItem,
  plainLocalizedText,
  price,
  richText,
  rule,
  sample,
  text,
  waitsForTranslation,
  webUrl,
  weekdays,
  withMetadata,
} from '../fields';
import { SERVICE_ICONS } from '../icons';
import { defineBlock, rows, tone } from './define-block';

const publicFile = withMetadata(z.string().regex(/^\/[^/\\][^\\]*\.\w+$/, rule('download')), { field: 'publicFile' });
const note = localizedText.optional();
const picturedItems = listOf(picturedItem).default([]);

const review = z
  .strictObject({
    name: text.describe('Who wrote it, as they agreed to be named.'),
    quote: plainLocalizedText
      .refine((texts) => Object.values(texts).some(Boolean), rule('atLeastOneLanguage'))
      .describe('Their words. Where a reader’s language is missing, the review is shown in one that it has.'),
    source: text.describe('Where it was published, such as "HolidayCheck".'),
    url: webUrl.optional().describe('Where guests can read it.'),
    date: isoDate,
    score: z.number().positive().optional(),
    best: z.number().positive().default(5).describe('The highest possible score.'),
    sample: sample.describe('Labels the review as fictional.'),
  })
  .refine(({ score = 0, best }) => score <= best, { path: ['score'], error: rule('reviewScore') });

export const LIST_BLOCKS = [
  defineBlock('cards', {
    cards: rows({
      link,
      name: localizedText.optional().describe('The default is the name of what it leads to.'),
      note: note.describe('A sentence below the name.'),
      photo: photo.optional(),
    }),
  }).describe('Cards that link to other pages.'),
  defineBlock('facts', {
    facts: rows({ value: localizedText.describe('Short, such as "31 °C".'), name: localizedText }),
  }).describe('A row of large figures.'),
  defineBlock('prices', { prices: rows({ name: localizedText, note, price }) }).describe('A list of prices.'),
  defineBlock('hours', { hours: rows({ name: localizedText, note, from: clockTime, to: clockTime }) }).describe(
    'Opening hours.',
  ),
  defineBlock('programme', {
    activities: rows({
      name: localizedText,
      days: weekdays.min(1),
      time: clockTime.optional().describe('When it begins.'),
      note: note.describe('Such as the meeting place or the price.'),
    }),
  }).describe('A weekly programme, shown day by day.'),
  defineBlock('table', {
    columns: z.array(localizedText).min(2).max(8).describe('The headings. The first is above the rows’ names.'),
    rows: rows({
      name: localizedText,
      cells: z
        .array(plainLocalizedText)
        .describe('One for each further column. A figure needs only one language, and {} is an empty cell.'),
    }),
  })
    .describe('A table. On a phone each row becomes a short list.')
    .superRefine((table, context) => {
      const count = table.columns.length - 1;
      table.rows.forEach(({ cells }, index) => {
        if (cells.length !== count) addRuleIssue(context, ['rows', index, 'cells'], 'cellCount', { count });
      });
    }),
  defineBlock('documents', {
    documents: rows({
      name: localizedText,
      file: publicFile.describe('A file in public/uploads, such as "/uploads/spa-menu.pdf".'),
      language: language.optional().describe('Lists it only on the page in this language.'),
    }),
  }).describe('Files to download.'),
  defineBlock('questions', {
    questions: listOf(z.strictObject({ id, title: localizedText, text: richText, ...linkFields })).min(1),
  }).describe('Titles that unfold, such as questions or job ads.'),
  defineBlock('reviews', {
    tone: tone('alt'),
    quotes: z.array(review).min(1),
  }).describe('Guests’ reviews, each with its source and date.'),
  defineBlock('experiences', {
    items: listOf(picturedItem.extend(linkFields)).default([]),
  }).describe('A numbered list beside a photo that follows the reader.'),
  defineBlock('services', {
    tone: tone('alt'),
    items: listOf(namedItem.extend({ text: localizedText, icon: z.enum(SERVICE_ICONS), waitsForTranslation })).default(
      [],
    ),
  }).describe('Tiles with icons.'),
  defineBlock('facilities', {
    tone: tone('alt'),
    items: picturedItems,
    facilityList: z.array(namedItem).default([]),
  }).describe('Cards with photos, above a list of names.'),
  defineBlock('opportunities', { items: picturedItems }).describe('A slider of square photos with texts.'),
] as const;
