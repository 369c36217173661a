// Finds the texts of a form that exist in some languages and not in others.
import type { FieldPath } from '@/lib/model/diagnostics';
import { COPY_KEYS } from '@/lib/model/message-keys';
import { listAt, valueAt } from '@/lib/model/values';
import { resolveVariant, type Control } from './controls';

/** A localized text in one language, or '' if it has none. */
export function textIn(text: unknown, language: string): string {
  return String(valueAt(text, [language]) ?? '');
}

/** The language to translate a text from: the first that has it. */
export function findOriginalLanguage(text: unknown, languages: string[]): string | undefined {
  return languages.find((language) => textIn(text, language).trim());
}

/** The paths of the texts that need every language, in the order of the form. */
function listTextPaths(declared: Control, value: unknown, path: FieldPath): FieldPath[] {
  const control = resolveVariant(declared, value);
  switch (control.type) {
    case 'localizedText':
    case 'markdown':
      return control.needsNoTranslation ? [] : [path];
    case 'photo':
      return [[...path, 'alt']];
    case 'album':
      return listAt(value, ['photos']).map((_, index) => [...path, 'photos', index, 'alt']);
    case 'copy':
      return [...COPY_KEYS].map((key) => [key]);
    case 'list':
      return listAt(value, []).flatMap((item, index) => listTextPaths(control.item, item, [...path, index]));
    case 'group':
      return Object.entries(control.fields).flatMap(([key, child]) =>
        listTextPaths(child, valueAt(value, [key]), [...path, key]),
      );
    default:
      return [];
  }
}

/** The path of each missing translation. Its last segment is the language. */
export function listMissingTranslations(form: Control, value: unknown, languages: string[]): FieldPath[] {
  return listTextPaths(form, value, []).flatMap((path) => {
    const text = valueAt(value, path);
    if (!findOriginalLanguage(text, languages)) return [];
    return languages.filter((language) => !textIn(text, language).trim()).map((language) => [...path, language]);
  });
}

/** Whether a form has, or can get, a text in several languages. */
export function hasLocalizedText(control: Control): boolean {
  if (control.type === 'group') return Object.values(control.fields).some(hasLocalizedText);
  if (control.type === 'variants') return Object.values(control.variants).some(hasLocalizedText);
  if (control.type === 'list') return hasLocalizedText(control.item);
  return ['localizedText', 'markdown', 'photo', 'album', 'copy'].includes(control.type);
}
