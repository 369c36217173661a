import * as z from 'zod';
import { ENGINE_NAMES, ENGINES, recogniseEngine, resolveEngine } from '../engines';
import { contentObject, language, addRuleIssue, rule, text, trimmedString, webUrl, withScheme } from '../fields';
import { defineContentType, type Content, type DataOf } from '../content-type';
import { PLACEHOLDER } from '../link-template';
import { createDiagnostic, type SourceLocation, type Diagnostic } from '../diagnostics';
import { stayRules } from '../stay-rules';

const DATES = ['checkin', 'checkout'];
const PLACEHOLDERS = [
  'url',
  'lang',
  'hotelCode',
  ...DATES,
  'nights',
  'rooms',
  'adults',
  'children',
  'childAges',
  'promo',
  'roomCode',
];

const engineUrl = trimmedString.overwrite(withScheme).refine((value) => {
  const filled = value.replaceAll('{lang}', 'tr');
  return /^https?:\/\/[^\s{}]+$/i.test(filled) && webUrl.safeParse(filled).success;
}, rule('engineUrl'));

function checkTemplate(template: string, context: z.RefinementCtx): void {
  for (const [whole, name = '', pattern] of template.matchAll(PLACEHOLDER)) {
    const isDatePattern = DATES.includes(name) && /^((YYYY|MM|DD)[-./]?)+$/.test(pattern ?? '');
    if (!PLACEHOLDERS.includes(name))
      addRuleIssue(context, ['template'], 'templatePlaceholder', { whole, known: PLACEHOLDERS });
    else if (pattern && !isDatePattern) addRuleIssue(context, ['template'], 'templatePattern', { whole });
  }
  if (/[{}\s]/.test(template.replace(PLACEHOLDER, ''))) addRuleIssue(context, ['template'], 'templateBrace');
  if (!/^(\{url\}|https?:\/\/)/.test(template)) addRuleIssue(context, ['template'], 'templateStart');
}

const parameter = text.regex(/^[^\s?&=#]+$/, rule('parameterName'));

const schema = contentObject({
  engine: z
    .enum(ENGINE_NAMES)
    .optional()
    .describe('A booking engine whose links the site knows. Without it, the engine is recognised by "url".'),
  url: z
    .union([engineUrl, z.record(language, engineUrl)], rule('engineUrls'))
    .optional()
    .describe('The engine’s start page, where {lang} stands for the language. BOOKING_URL overrides it.'),
  format: z
    .enum(['query', 'path', 'template', 'request'])
    .default('query')
    .describe('For another engine, or "request" for none. See booking.md in the manual.'),
  hotelCode: text.optional().describe('The hotel’s code at the engine.'),
  roomsParameter: text.optional().describe('Query format: the parameter that takes the number of rooms.'),
  promoParameter: parameter.optional().describe('With an engine: another name for its promotion code’s parameter.'),
  roomParameter: parameter
    .optional()
    .describe('With an engine or the query format: the parameter that takes a room’s code.'),
  hotelSlug: text.optional().describe('Path format: the hotel’s name in the engine’s URLs.'),
  template: text.optional().describe('Template format: a URL with placeholders such as {checkin}.'),
  ...stayRules,
}).superRefine(({ engine, url, format, hotelCode, hotelSlug, template, promoParameter }, context) => {
  if (engine && format !== 'query') return addRuleIssue(context, ['format'], 'engineOrFormat');
  if (promoParameter && !engine) addRuleIssue(context, ['promoParameter'], 'promoParameter');
  if (format === 'path' && !hotelSlug)
    addRuleIssue(context, ['hotelSlug'], 'formatNeeds', { format, key: 'hotelSlug' });
  if (format === 'template' && !template)
    addRuleIssue(context, ['template'], 'formatNeeds', { format, key: 'template' });
  if (!template) return;
  if (format !== 'template') addRuleIssue(context, ['format'], 'templateFormat');
  if (!url && !template.startsWith('{url}')) addRuleIssue(context, ['url'], 'templateNeedsUrl');
  if (!hotelCode && template.includes('{hotelCode}')) addRuleIssue(context, ['hotelCode'], 'templateNeedsCode');
  checkTemplate(template, context);
});

type BookingFile = z.infer<typeof schema>;
type At = (...path: string[]) => SourceLocation;

/** The engine URLs in force, in the default language, each with the place where it is written. */
function listUrls(
  { url }: BookingFile,
  { bookingUrl, languages }: Content,
  at: At,
): { url: string; place: SourceLocation }[] {
  const fill = (value: string): string => value.replaceAll('{lang}', languages[0]);
  if (bookingUrl) return [{ url: fill(bookingUrl), place: { file: '.env', path: ['BOOKING_URL'] } }];
  if (typeof url === 'string') return [{ url: fill(url), place: at('url') }];
  return Object.entries(url ?? {}).map(([code, value]) => ({ url: fill(value), place: at('url', code) }));
}

function checkHotelIds(booking: BookingFile, content: Content, at: At): Diagnostic[] {
  return listUrls(booking, content, at).flatMap(({ url, place }) => {
    const engine = resolveEngine(booking, url);
    if (!engine) return [];
    const { label, hotelId } = ENGINES[engine];
    if (!hotelId || hotelId.pattern.test(url)) return [];
    return createDiagnostic('engineWithoutHotel', place, { label, example: hotelId.example });
  });
}

function checkEngine(booking: BookingFile, content: Content, at: At): Diagnostic[] {
  if (!booking.engine) return [];
  if (listUrls(booking, content, at).length > 0) return checkHotelIds(booking, content, at);
  return [createDiagnostic('engineWithoutUrl', at('engine'), { label: ENGINES[booking.engine].label })];
}

/** Warns where the hotel names one engine, but its URL belongs to another. */
function suggestEngine(booking: BookingFile, content: Content, at: At): Diagnostic[] {
  const [first] = listUrls(booking, content, at);
  const engine = first && recogniseEngine(first.url);
  if (!engine || engine === booking.engine) return [];
  return [createDiagnostic('engineSuggestion', first.place, { engine, label: ENGINES[engine].label })];
}

/** Whether booking leads anywhere: to an engine, or to the contact form. */
export function hasEngine(content: Content): boolean {
  const booking = content.find(bookingContent);
  return Boolean(content.bookingUrl ?? booking?.url) || booking?.format === 'request';
}

export const bookingContent = defineContentType({
  name: 'booking',
  file: 'booking.json',
  whenMissing: 'defaults',
  schema,
  pages: { bookingNotice: { path: 'booking_notice', noindex: true, when: (content): boolean => !hasEngine(content) } },
  check: (booking, content, at) => [
    ...content.languages
      .filter((code) => typeof booking.url === 'object' && !booking.url[code])
      .map((code) => createDiagnostic('missingKey', at('url', code), { key: code, rule: 'engineUrls' })),
    ...checkEngine(booking, content, at),
  ],
  warn: (booking, content, at) =>
    booking.engine ? suggestEngine(booking, content, at) : checkHotelIds(booking, content, at),
});

export type Booking = DataOf<typeof bookingContent>;
