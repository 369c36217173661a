import { typed } from '@/lib/model/fields';
import type { Kind } from '@/lib/model/kind';
import { KINDS } from '@/lib/model/kinds';
import { diallingOf } from '@/lib/model/phone';
import { nearest, type KeyPath, type Place } from '@/lib/model/problems';
import { groupBy, isRecord, listAt, valueAt } from '@/lib/model/values';
import { fileOf, type Entry } from '@/lib/parse/entries';
import type { Field } from '@/lib/parse/json-schema';
import { refersTo } from '@/lib/parse/references';
import { checkMessage } from './icu';
import { reportGap, type Scope } from './scope';

function checkLocalizedTexts(scope: Scope, { file, fields }: Entry): void {
  const isFilled = (text: unknown): boolean => text !== undefined && String(text).trim() !== '';
  // An optional text may be empty in all languages, but not in only some of them.
  const texts = fields.filter(
    ({ field, value, required }) =>
      field === 'words' && isRecord(value) && (required || Object.values(value).some(isFilled)),
  );
  for (const language of scope.content.languages) {
    for (const { path, value } of texts) {
      const text = valueAt(value, [language]);
      if (typeof text !== 'string') continue;
      scope.add({ errors: checkMessage(text, language, { file, path: [...path, language] }, scope.facts) });
    }
    const untranslated = texts.filter(({ value }) => !isFilled(valueAt(value, [language])));
    for (const group of groupBy(untranslated, ({ path }) => path.slice(0, -1).join())) {
      const keys = group.map(({ path }) => String(path.at(-1)));
      reportGap(scope, { file, path: [...group[0].path, language] }, language, keys);
    }
  }
}

function checkReference({ content, error }: Scope, file: string, field: Field & { field: 'reference' }): void {
  const { kind: name, list, path, value } = field;
  const withheldEntries = content.withheld.map(({ entry }) => entry);
  if (refersTo(field, withheldEntries)) return;
  const kind = KINDS.find((candidate) => candidate.name === name) as Kind;
  const targets = content.entries.filter((entry) => entry.kind === kind);
  if (typeof value !== 'string' || targets.some(({ written }) => written === undefined)) return;
  if (kind.whenMissing === 'defaults' && !content.snapshot.texts.has(fileOf(kind))) {
    return error('missingFile', { file: fileOf(kind) });
  }
  const ids = targets.flatMap(({ id, written }) =>
    list ? listAt(written, [list]).map((item) => String(valueAt(item, ['id']))) : id,
  );
  const target = list ? `${list} of ${fileOf(kind, '*')}` : fileOf(kind, '*');
  if (!ids.includes(value)) error('unknownId', { file, path }, { id: value, target, guess: nearest(value, ids) });
}

/** Warns of entries that are off the site only because an entry that they need is switched off. */
export function checkDependants({ content, warn }: Scope): void {
  for (const withheld of content.withheld) {
    const needs = withheld.reason === 'off' && withheld.needs;
    if (needs) warn('dependenciesUnpublished', { file: withheld.entry.file, path: needs.path }, { names: needs.ids });
  }
}

/** Checks an entry beyond its schema: its translations, its references, and the rules of its content type. */
export function checkFields(scope: Scope, entry: Entry): void {
  const { content, add, warn } = scope;
  const { kind, file, data } = entry;
  add({ errors: entry.problems, warnings: entry.warnings });
  for (const field of entry.fields) {
    if (field.field === 'reference') checkReference(scope, file, field);
    if (field.field === 'phone' && data && !diallingOf(typed.parse(field.value))) {
      warn('impossiblePhone', { file, path: field.path }, { phone: String(field.value) });
    }
  }
  const at = (...path: KeyPath): Place => ({ file, path });
  if (data) add({ errors: kind.check?.(data, content, at), warnings: kind.warn?.(data, content, at) });
  checkLocalizedTexts(scope, entry);
}
