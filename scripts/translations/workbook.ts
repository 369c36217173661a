// The layout of the workbook that translators get.
import writeExcelFile, { type CellObject } from 'write-excel-file/node';
import { hasBuiltInMessages } from '@/i18n/interface';
import type { Locale } from '@/i18n/locales';
import { listPlaceholders } from '@/lib/check/icu';
import { FACT_PLACEHOLDER } from '@/lib/model/facts';
import type { ReadContent } from '@/lib/parse/read-content';
import { getStatus } from './record';
import { HEADINGS, formatRowId } from './row-id';
import type { SiteText } from './texts';

export interface Sheet {
  language: Locale;
  texts: SiteText[];
}

/** Excel's limit. */
const MAX_CELL_LENGTH = 32_767;

/** A {placeholder}, or the URL of a link or picture. */
const FIXED_MARKDOWN = /\{\s*\w+\s*\}|(?<=\]\()[^)\s]+/g;

const COLUMN_WIDTHS = {
  'Where it appears': 34,
  [HEADINGS.source]: 60,
  [HEADINGS.translation]: 60,
  'Keep as it is': 22,
  Status: 16,
  'Shown until now': 40,
  [HEADINGS.id]: 12,
};

const INSTRUCTIONS = [
  'Each language has a sheet. Write only in its yellow column. A cell that you leave empty changes nothing.',
  'Status “source changed”: the text was edited after it was translated. If “Shown until now” is still right, copy it into the yellow cell.',
  'Keep what “Keep as it is” lists. The site fills in each {placeholder}, and each <tag> marks a link or similar.',
  'In {count, plural, one {# night} other {# nights}}, translate only “night” and “nights”, and give each plural form of your language. Write a plural also where only “Shown until now” has one.',
  'A whole text begins with “# ” and its title. Keep the signs # * - | [ ] ( ), the URLs between ( and ), and the empty lines. Alt+Enter begins a new line in Excel, and Ctrl+Enter in LibreOffice.',
  'You may sort and filter whole rows, delete rows and add columns. Never delete or insert a single cell: that moves the translations below it. Keep the headings, the source texts and the ids. Save as .xlsx.',
];

export function fitsInCell({ source, translation = '' }: SiteText): boolean {
  return Math.max(source.length, translation.length) <= MAX_CELL_LENGTH;
}

/** The format "@" keeps input as text, even if it looks like a formula, a date or a number. */
function textCell(value = '', style: Partial<CellObject> = {}): CellObject {
  return { value, type: String, format: '@', wrap: true, alignVertical: 'top', ...style };
}

/** The parts of a text that must not be translated. */
function listFixedParts({ source, location }: SiteText): string[] {
  if (!location.path) return source.match(FIXED_MARKDOWN) ?? [];
  return [...(source.match(FACT_PLACEHOLDER) ?? []), ...(listPlaceholders(source) ?? [])];
}

function buildRow(content: ReadContent, language: Locale, text: SiteText): CellObject[] {
  const status = getStatus(content, language, text);
  const isDone = status === 'translated';
  return [
    textCell(text.label),
    textCell(text.source),
    textCell(isDone ? text.translation : '', { backgroundColor: '#FFF9DB' }),
    textCell([...new Set(listFixedParts(text))].join('\n')),
    textCell(status),
    textCell(isDone ? '' : (text.translation ?? text.fallback)),
    textCell(formatRowId(language, text), { wrap: false, textColor: '#777777' }),
  ];
}

function listInstructions(sourceLanguage: Locale, sheets: Sheet[]): string[] {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const sources = `The source texts are in ${names.of(sourceLanguage)}`;
  const plurals = sheets.map(({ language }) => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    return `The sheet “${language}” is ${names.of(language)}. Its plural forms are: ${forms.join(', ')}.`;
  });
  return [hasBuiltInMessages(sourceLanguage) ? `${sources}.` : `${sources} or English.`, ...plurals, ...INSTRUCTIONS];
}

export function buildWorkbook(content: ReadContent, sheets: Sheet[]): Promise<Buffer> {
  const readMe = {
    sheet: 'Read me',
    columns: [{ width: 110 }],
    data: listInstructions(content.languages[0], sheets).map((line) => [textCell(line)]),
  };
  const headings = Object.keys(COLUMN_WIDTHS).map((heading) => textCell(heading, { fontWeight: 'bold' }));
  const languageSheets = sheets.map(({ language, texts }) => ({
    sheet: language,
    stickyRowsCount: 1,
    columns: Object.values(COLUMN_WIDTHS).map((width) => ({ width })),
    data: [headings, ...texts.map((text) => buildRow(content, language, text))],
  }));
  return writeExcelFile([readMe, ...languageSheets]).toBuffer();
}
