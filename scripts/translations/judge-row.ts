import type { Locale } from '@/i18n/locales';
import { cleanText } from '@/lib/parse/clean-text';
import type { SheetRow } from './read-sheets';
import { fingerprint } from './record';
import { readRowId } from './row-id';
import type { SiteText } from './texts';

export type Told = [cause: string, fix: string];

/** A translation to put into the site, or to note as still right. */
export interface Taken {
  at: string;
  language: Locale;
  text: SiteText;
  translation: string;
}

/** Without any of these, the row has nothing new. */
export interface Verdict {
  taken?: Taken;
  mistake?: Told;
  /** The site has moved on since the export. */
  conflict?: Told;
}

const FORMULA_ERROR = /^(#[A-Z/0]+[!?]|#N\/A|#ERROR!|Err:\d+)$/;
const CONFLICT_FIX = 'Export it again. To import the other rows, empty this cell or add: -- --skip-conflicts';

/** A spreadsheet makes 0.5 of "50%" and a date of "1/2", so only a number that its source also is can be trusted. */
function cellText({ translation, source }: SheetRow): string | undefined {
  if (typeof translation === 'string')
    return FORMULA_ERROR.test(translation) ? undefined : cleanText(translation).trim();
  return typeof translation === 'number' && String(translation) === String(source) ? String(translation) : undefined;
}

export function judgeRow(row: SheetRow, find: (language: Locale, key: string) => SiteText | undefined): Verdict {
  const [translation, id] = [cellText(row), readRowId(String(row.id))];
  if (!(row.translation ?? '').toString().trim() || (!row.id && !row.source)) return {};
  if (!id) return { mistake: ['The row’s id is missing or damaged.', 'Copy it from the file as it was exported.'] };
  if (translation === undefined) {
    const cause = 'The spreadsheet has made a number, a date or a failed formula of this translation.';
    return { mistake: [cause, 'Format the cell as text, and type it again.'] };
  }
  if (fingerprint(String(row.source ?? '')) !== id.sourceThen) {
    const cause = 'The source text is not the one that was exported with this id.';
    return {
      mistake: [cause, 'Undo the edit, or the sorting of only some columns. Source texts are changed in the site.'],
    };
  }

  const text = find(id.language, id.key);
  const [isUntouched, isSameSource] = [
    fingerprint(translation) === id.translationThen,
    fingerprint(text?.source) === id.sourceThen,
  ];
  const conflict = (cause: string): Verdict => (isUntouched ? {} : { conflict: [cause, CONFLICT_FIX] });
  if (!text) return conflict('The site no longer has this text, or this language.');
  if (!isSameSource) return conflict(`The source text has changed in the site since the export: ${text.where}.`);
  if (![id.translationThen, fingerprint(translation)].includes(fingerprint(text.translation)))
    return conflict(`The translation has changed in the site since the export: ${text.where}.`);
  if (!text.place.path && translation !== text.translation && !/^# +\S/.test(translation))
    return { mistake: ['The text does not start with a title.', 'Begin with "# " and the title, as its source does.'] };
  return { taken: { at: row.at, language: id.language, text, translation } };
}
