import { TYPE, parse, type MessageFormatElement, type PluralElement } from '@formatjs/icu-messageformat-parser';
import { baseLanguage, type Locale } from '@/i18n/locales';
import { FACT_NAMES, type Facts } from '@/lib/model/facts';
import { findClosestMatch, createDiagnostic, type SourceLocation, type Diagnostic } from '@/lib/model/diagnostics';
import { escapeApostrophes } from '@/lib/parse/apostrophes';

/** A brace between apostrophes is literal text. */
const QUOTED_BRACE = /'[{}<]'/g;
const FORM_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** These reach every plural form that a count on the site can need. */
const SAMPLE_COUNTS = Array.from({ length: 200 }, (_, count) => count);

type SyntaxCode = 'brokenTag' | 'brokenPlural' | 'brokenPlaceholder';

function flattenElements(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...flattenElements(element.children)];
    const options = 'options' in element ? Object.values(element.options) : [];
    return [element, ...options.flatMap((option) => flattenElements(option.value))];
  });
}

/** Returns all of a message's elements, including nested ones, or the code of its syntax error. */
function parseMessage(message: string): MessageFormatElement[] | SyntaxCode {
  const unquoted = message.replace(QUOTED_BRACE, '');
  try {
    const elements = flattenElements(parse(escapeApostrophes(message)));
    if (unquoted.split('}').length > unquoted.split('{').length) return 'brokenPlaceholder';
    const hasEmptyTag = elements.some((element) => element.type === TYPE.literal && /<\w+\s*\/>/.test(element.value));
    return hasEmptyTag ? 'brokenTag' : elements;
  } catch (error) {
    if (String(error).includes('TAG')) return 'brokenTag';
    return /PLURAL|SELECT|OTHER/.test(String(error)) ? 'brokenPlural' : 'brokenPlaceholder';
  }
}

function checkPlural(
  { value: name, options, pluralType }: PluralElement,
  locale: Locale,
  place: SourceLocation,
): Diagnostic[] {
  if (pluralType === 'ordinal') return [];
  const rules = new Intl.PluralRules(locale);
  const allowed: string[] = rules.resolvedOptions().pluralCategories;
  const named = Object.keys(options).filter((form) => !form.startsWith('='));
  // "=0" with "other" alone only distinguishes none from some, and a Turkish noun does not change after a number.
  const needsNoForms = (named.length === 1 && '=0' in options) || baseLanguage(locale) === 'tr';
  const reachableForms = new Set<string>(
    SAMPLE_COUNTS.filter((count) => !(`=${count}` in options)).map((count) => rules.select(count)),
  );
  const forms = FORM_ORDER.filter((form) => !needsNoForms && reachableForms.has(form) && !named.includes(form));
  const exampleForms = FORM_ORDER.filter((form) => allowed.includes(form)).map((form) => `${form} {# …}`);
  const example = `{${name}, plural, ${exampleForms.join(' ')}}`;
  const unknown = named.filter((form) => !allowed.includes(form));
  const errors = unknown.map((form) => createDiagnostic('unknownPluralForm', place, { form, example }));
  return forms.length > 0
    ? [createDiagnostic('missingPluralForms', place, { name, forms, example }), ...errors]
    : errors;
}

function isFact(element: MessageFormatElement): element is MessageFormatElement & { value: keyof Facts } {
  return element.type === TYPE.argument && FACT_NAMES.some((name) => name === element.value);
}

/** The placeholders and tags that the code must pass, such as `{count}` and `<link>`. Undefined for a syntax error. */
export function listPlaceholders(message: string): string[] | undefined {
  const elements = parseMessage(message);
  if (typeof elements === 'string') return undefined;
  const slots = elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound || isFact(element)) return [];
    return element.type === TYPE.tag ? `<${element.value}>` : `{${element.value}}`;
  });
  return [...new Set(slots)].sort();
}

/** Reports the placeholders and tags that a text has and its translation omits. */
export function findOmittedPlaceholders(source: string, translation: string, place: SourceLocation): Diagnostic[] {
  const kept = listPlaceholders(translation);
  const dropped = (listPlaceholders(source) ?? []).filter((slot) => kept && !kept.includes(slot));
  return dropped.map((slot) => createDiagnostic('droppedPlaceholder', place, { slot }));
}

function reportUnknownSlot(slot: string, passed: string[], place: SourceLocation): Diagnostic {
  if (slot.startsWith('<'))
    return createDiagnostic('unknownTag', place, { slot, guess: findClosestMatch(slot, passed) });
  const usable = [...passed, ...FACT_NAMES.map((name) => `{${name}}`)];
  if (usable.includes(slot)) return createDiagnostic('formatNotAllowed', place, { slot });
  return createDiagnostic('unknownPlaceholder', place, { slot, usable, guess: findClosestMatch(slot, usable) });
}

/** Checks one ICU message. It may use the hotel's facts that have a value, and the placeholders in `passed`. */
export function checkMessage(
  message: string,
  locale: Locale,
  place: SourceLocation,
  facts: Facts,
  passed: string[] = [],
): Diagnostic[] {
  if (!/[{}<]/.test(message)) return [];
  const elements = parseMessage(message);
  if (typeof elements === 'string') return [createDiagnostic(elements, place)];
  const unknown = (listPlaceholders(message) ?? []).filter((slot) => !passed.includes(slot));
  const absent = elements.filter(isFact).filter(({ value }) => facts[value as keyof Facts] === undefined);
  return [
    ...elements.flatMap((element) => (element.type === TYPE.plural ? checkPlural(element, locale, place) : [])),
    ...unknown.map((slot) => reportUnknownSlot(slot, passed, place)),
    ...absent.map(({ value }) => createDiagnostic('placeholderWithoutValue', place, { name: value })),
  ];
}
