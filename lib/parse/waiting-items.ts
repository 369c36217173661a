// A list item that is marked "waitsForTranslation" stays off the site, by itself, until it has every language.
import type { FieldPath } from '@/lib/model/diagnostics';
import { groupBy, isRecord, listAt, listLeaves, startsWith, valueAt } from '@/lib/model/values';
import type { Entry } from './entries';
import type { Field } from './json-schema';

export interface WaitingItem {
  path: FieldPath;
  /** The languages that it lacks. */
  languages: string[];
}

const isFilled = (text: unknown): boolean => text !== undefined && String(text).trim() !== '';

/** The texts that need every language. An optional text may be empty in all languages, but not in only some of them. */
export function listTextFields({ fields }: Entry): Field[] {
  return fields.filter(
    ({ field, value, required }) =>
      field === 'localizedText' && isRecord(value) && (required || Object.values(value).some(isFilled)),
  );
}

export function lacksLanguage({ value }: Field, language: string): boolean {
  return !isFilled(valueAt(value, [language]));
}

/** A page cannot show an empty list, so the items of a list do not wait if all of them would. */
export function listWaitingItems(entry: Entry, siteLanguages: string[]): WaitingItem[] {
  const marks = listLeaves(entry.written).filter(({ path, value }) => path.at(-1) === 'waitsForTranslation' && value);
  const items = marks.flatMap((mark) => {
    const path = mark.path.slice(0, -1);
    const texts = listTextFields(entry).filter((text) => startsWith(text.path, path));
    const languages = siteLanguages.filter((language) => texts.some((text) => lacksLanguage(text, language)));
    return languages.length > 0 ? { path, languages } : [];
  });
  return groupBy(items, ({ path }) => path.slice(0, -1).join())
    .filter((group) => group.length < listAt(entry.written, group[0].path.slice(0, -1)).length)
    .flat();
}
