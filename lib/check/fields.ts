import { typed } from '@/lib/model/fields';
import type { Kind } from '@/lib/model/kind';
import { KINDS } from '@/lib/model/kinds';
import { diallingOf } from '@/lib/model/phone';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { groupBy, isRecord, listAt, valueAt } from '@/lib/model/values';
import { fileOf, type Entry } from '@/lib/parse/entries';
import type { Field } from '@/lib/parse/json-schema';
import type { ReadContent } from '@/lib/parse/read-content';
import { refersTo } from '@/lib/parse/references';
import { checkMessage } from './icu';
import { reportGap, type Found, type Scope } from './scope';

function checkLocalizedTexts({ content, facts }: Scope, { file, fields }: Entry): Found[] {
  const isFilled = (text: unknown): boolean => text !== undefined && String(text).trim() !== '';
  // An optional text may be empty in all languages, but not in only some of them.
  const texts = fields.filter(
    ({ field, value, required }) =>
      field === 'words' && isRecord(value) && (required || Object.values(value).some(isFilled)),
  );
  return content.languages.flatMap((language) => {
    const errors = texts.flatMap(({ path, value }) => {
      const text = valueAt(value, [language]);
      return typeof text === 'string' ? checkMessage(text, language, { file, path: [...path, language] }, facts) : [];
    });
    const untranslated = texts.filter(({ value }) => !isFilled(valueAt(value, [language])));
    const gaps = groupBy(untranslated, ({ path }) => path.slice(0, -1).join()).map((group) => {
      const keys = group.map(({ path }) => String(path.at(-1)));
      return reportGap(content, { file, path: [...group[0].path, language] }, language, keys);
    });
    return [{ errors }, ...gaps];
  });
}

function checkReference(content: ReadContent, file: string, field: Field & { field: 'reference' }): Problem[] {
  const { kind: name, list, path, value } = field;
  const withheldEntries = content.withheld.map(({ entry }) => entry);
  if (refersTo(field, withheldEntries)) return [];
  const kind = KINDS.find((candidate) => candidate.name === name) as Kind;
  const targets = content.entries.filter((entry) => entry.kind === kind);
  if (typeof value !== 'string' || targets.some(({ written }) => written === undefined)) return [];
  if (kind.whenMissing === 'defaults' && !content.snapshot.texts.has(fileOf(kind))) {
    return [problem('missingFile', { file: fileOf(kind) })];
  }
  const ids = targets.flatMap(({ id, written }) =>
    list ? listAt(written, [list]).map((item) => String(valueAt(item, ['id']))) : id,
  );
  if (ids.includes(value)) return [];
  const target = list ? `${list} of ${fileOf(kind, '*')}` : fileOf(kind, '*');
  return [problem('unknownId', { file, path }, { id: value, target, guess: nearest(value, ids) })];
}

/** Warns of entries that are off the site only because an entry that they need is switched off. */
export function checkDependants({ content }: Scope): Found[] {
  const warnings = content.withheld.flatMap((withheld) => {
    const needs = withheld.reason === 'off' && withheld.needs;
    return needs
      ? problem('dependenciesUnpublished', { file: withheld.entry.file, path: needs.path }, { names: needs.ids })
      : [];
  });
  return [{ warnings }];
}

/** Checks each entry beyond its schema: its translations, its references, and the rules of its content type. */
export function checkFields(scope: Scope): Found[] {
  const { content } = scope;
  return content.entries.flatMap((entry) => {
    const { kind, file, fields, data, problems, warnings } = entry;
    const runRules = (rules: 'check' | 'warn'): Problem[] =>
      (data ? kind[rules]?.(data, content, (...path) => ({ file, path })) : undefined) ?? [];
    const errors = [
      ...problems,
      ...fields.flatMap((field) => (field.field === 'reference' ? checkReference(content, file, field) : [])),
      ...runRules('check'),
    ];
    const invalidPhones = fields.filter(
      ({ field, value }) => data && field === 'phone' && !diallingOf(typed.parse(value)),
    );
    const phoneWarnings = invalidPhones.map(({ path, value }) =>
      problem('impossiblePhone', { file, path }, { phone: String(value) }),
    );
    return [
      { errors, warnings: [...warnings, ...phoneWarnings, ...runRules('warn')] },
      ...checkLocalizedTexts(scope, entry),
    ];
  });
}
