// ICU has no syntax for lists, language names or optional arguments, so they are prepared here.
import { regionalTag } from '@/i18n/locales';
import type { Diagnostic } from '@/lib/model/diagnostics';

type MessageValues = Record<string, string | number | Date>;

const MAX_LISTED_KEYS = 5;

const quote = (value: unknown): string => JSON.stringify(value);

const toList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function getValueType(value: unknown): string {
  if (value === '') return 'empty';
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' ? 'group' : 'other';
}

/** Adds the code point, because the character may be invisible: "★" (U+2605). */
function describeCharacter(character: string): string {
  const codePoint = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return `${quote(character)} (U+${codePoint})`;
}

/**
 * Returns a diagnostic's arguments in the form that a message shows, and the values derived from them.
 * `DerivedArguments` in lib/model/diagnostics.ts lists the derived values for the compiler.
 */
export function toMessageValues(values: Diagnostic['arguments'], language: string): MessageValues {
  const and = (items: string[]): string => new Intl.ListFormat(regionalTag(language)).format(items);
  const or = (items: string[]): string =>
    new Intl.ListFormat(regionalTag(language), { type: 'disjunction' }).format(items);
  const languageName = (code: string): string => new Intl.DisplayNames(language, { type: 'language' }).of(code) ?? code;
  const strings = (name: string): string[] => toList(values[name]).map(String);
  const keys = strings('keys');
  const languages = values.language ? [String(values.language)] : strings('languages');

  return {
    ...values,
    hasGuess: String(values.guess !== undefined),
    hasHint: String(values.hint !== undefined),
    hasMeant: String(values.meant !== undefined),
    canDelete: String(values.canDelete === true),
    value: quote(values.value),
    valueType: getValueType(values.value),
    date: new Date(`${values.day}T00:00`),
    characters: and(strings('characters').map(describeCharacter)),
    forms: and(strings('forms').map(quote)),
    usable: and(strings('usable')),
    readings: or(strings('readings')),
    values: or(toList(values.values).map(quote)),
    known: typeof values.known === 'number' ? values.known : or(strings('known').map(quote)),
    placeholders: or(strings('known').map((name) => `{${name}}`)),
    keys: or(keys),
    keyCount: keys.length,
    firstKeys: keys.slice(0, MAX_LISTED_KEYS).join(', ') + (keys.length > MAX_LISTED_KEYS ? ', …' : ''),
    names: and(strings('names')),
    nameCount: strings('names').length,
    quotedNames: and(strings('names').map(quote)),
    languages: and(languages),
    languageNames: and(languages.map(languageName)),
    shownName: values.shown ? languageName(String(values.shown)) : '',
    emptyTranslations: languages.map((code) => `"${code}": "…"`).join(', '),
  };
}
