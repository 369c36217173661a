import type { Locale } from '@/i18n/locales';
import type { DiagnosticText } from '@/lib/check/format-diagnostic';
import { cleanText } from '@/lib/parse/clean-text';
import type { SheetRow } from './read-sheets';
import { hashText } from './record';
import { parseRowId, type RowId } from './row-id';
import type { SiteText } from './texts';

/** A translation to write into the site, or to record as still correct. */
export interface AcceptedRow {
  position: string;
  language: Locale;
  text: SiteText;
  translation: string;
}

/** At most one of these is set. With none, the row has nothing to import. */
export interface RowResult {
  accepted?: AcceptedRow;
  error?: DiagnosticText;
  /** The same text has changed in the site since the export. */
  conflict?: DiagnosticText;
}

const FORMULA_ERROR = /^(#[A-Z/0]+[!?]|#N\/A|#ERROR!|Err:\d+)$/;
const CONFLICT_FIX = 'Export it again. To import the other rows, empty this cell or add: -- --skip-conflicts';

/** A spreadsheet turns "50%" into 0.5 and "1/2" into a date, so a number is trusted only if it equals the source. */
function readTranslation({ translation, source }: SheetRow): string | undefined {
  if (typeof translation === 'number' && String(translation) === String(source)) return String(translation);
  if (typeof translation !== 'string' || FORMULA_ERROR.test(translation)) return undefined;
  return cleanText(translation).trim();
}

function describeConflict(id: RowId, text: SiteText | undefined, translation: string): string | undefined {
  if (!text) return 'The site no longer has this text, or this language.';
  if (hashText(text.source) !== id.sourceHash) {
    return `The source text has changed in the site since the export: ${text.label}.`;
  }
  const siteHash = hashText(text.translation);
  if (siteHash === id.translationHash || siteHash === hashText(translation)) return undefined;
  return `The translation has changed in the site since the export: ${text.label}.`;
}

export function checkRow(row: SheetRow, findText: (language: Locale, key: string) => SiteText | undefined): RowResult {
  const fail = (cause: string, fix: string): RowResult => ({ error: { cause, fix } });
  const isEmpty = String(row.translation ?? '').trim() === '';
  const isTranslatorsNote = !row.id && !row.source;
  if (isEmpty || isTranslatorsNote) return {};

  const id = parseRowId(row.id);
  if (!id) return fail('The row’s id is missing or damaged.', 'Copy it from the file as it was exported.');
  const translation = readTranslation(row);
  if (translation === undefined) {
    return fail(
      'The spreadsheet has turned this translation into a number, a date or a failed formula.',
      'Format the cell as text, and type it again.',
    );
  }
  if (hashText(String(row.source ?? '')) !== id.sourceHash) {
    return fail(
      'The source text is not the one that was exported with this id.',
      'Undo the edit, or the sorting if it left some columns out. Edit source texts in the site.',
    );
  }

  const text = findText(id.language, id.key);
  const conflict = describeConflict(id, text, translation);
  const isEdited = hashText(translation) !== id.translationHash;
  if (conflict && isEdited) return { conflict: { cause: conflict, fix: CONFLICT_FIX } };
  if (conflict || !text) return {};

  const isDocument = !text.location.path;
  if (isDocument && translation !== text.translation && !/^# +\S/.test(translation)) {
    return fail('The text does not start with a title.', 'Begin with "# " and the title, as its source does.');
  }
  return { accepted: { position: row.position, language: id.language, text, translation } };
}
