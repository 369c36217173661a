// Maps the checker's diagnostics to the form fields that they are about.
import type { FieldPath, Diagnostic, Diagnostics } from '@/lib/model/diagnostics';
import { COLLECTIONS, type Collection } from './collections';

/** A field of a form. */
export interface FormField {
  collection: Collection;
  id: string;
  path: FieldPath;
}

export interface FieldDiagnostic {
  diagnostic: Diagnostic;
  /** Undefined if no form edits the file. */
  field?: FormField;
}

/** The codes of missing translations. */
export const MISSING_TRANSLATION_CODES = ['missingText', 'missingTranslation', 'defaultLanguageFallback'];

/** The checker reports neighbouring missing translations as one diagnostic. A form marks each field separately. */
function splitGaps(diagnostic: Diagnostic): Diagnostic[] {
  const { keys } = diagnostic.arguments;
  if (
    !MISSING_TRANSLATION_CODES.includes(diagnostic.code) ||
    !Array.isArray(keys) ||
    keys.length < 2 ||
    !diagnostic.path
  )
    return [diagnostic];
  const { path, file } = diagnostic;
  // The keys are alternatives for the path's last segment, or in an entry for the one before the language.
  const index = path.length - (file.startsWith('messages/') ? 1 : 2);
  return keys.map((key: string) => ({
    ...diagnostic,
    path: path.with(index, typeof path[index] === 'number' ? Number(key) : key),
  }));
}

export function toFieldDiagnostics(diagnostics: Diagnostic[]): FieldDiagnostic[] {
  return diagnostics.flatMap(splitGaps).map((diagnostic) => {
    const collection = COLLECTIONS.find((candidate) => candidate.match(diagnostic.file));
    const { id = '', lang = '' } = collection?.match(diagnostic.file) ?? {};
    return {
      diagnostic,
      field: collection && { collection, id, path: collection.format.pathOf(diagnostic, lang) },
    };
  });
}

/** A missing photo is only a warning in a build, but an edit must not cause one unnoticed. */
const listBlocking = ({ errors, warnings }: Diagnostics): FieldDiagnostic[] =>
  toFieldDiagnostics([...errors, ...warnings.filter(({ code }) => code === 'noPhoto')]);

const exactKey = ({ diagnostic: { code, file, path = [] } }: FieldDiagnostic): string => [code, file, ...path].join();

/** Stays the same when an item moves within its list. */
const keyWithoutIndexes = ({ diagnostic: { code, file, path = [] } }: FieldDiagnostic): string =>
  [code, file, ...path.filter((segment) => typeof segment !== 'number')].join();

/** The errors that a change would cause. An existing error does not count, even if its list item has moved. */
export function findNewErrors(before: Diagnostics, after: Diagnostics): FieldDiagnostic[] {
  const oldErrors = listBlocking(before);
  const newErrors = listBlocking(after);
  const oldKeys = new Set(oldErrors.map(exactKey));
  const newKeys = new Set(newErrors.map(exactKey));
  const possiblyMoved = oldErrors.filter((error) => !newKeys.has(exactKey(error))).map(keyWithoutIndexes);

  const caused: FieldDiagnostic[] = [];
  for (const error of newErrors) {
    if (oldKeys.has(exactKey(error))) continue;
    // Each old error accounts for only one new one.
    const index = possiblyMoved.indexOf(keyWithoutIndexes(error));
    if (index >= 0) possiblyMoved.splice(index, 1);
    else caused.push(error);
  }
  return caused;
}
