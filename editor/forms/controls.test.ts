import { TYPE, parse } from '@formatjs/icu-messageformat-parser';
import { z } from 'zod';
import { DIAGNOSTIC_CATALOGUES } from '@/lib/check/format-diagnostic';
import { CONTENT_TYPES } from '@/lib/model/content-types';
import { COPY_KEYS } from '@/lib/model/message-keys';
import { listLeaves } from '@/lib/model/values';
import { toJsonSchema } from '@/lib/parse/json-schema';
import { GROUPS, COLLECTIONS } from '../entries/collections';
import { CATALOGUES } from '../language';
import { buildControl, getForm } from './controls';
import { choiceLabel, copyLabels, collectionLabel, fieldLabel, findMessageKey } from './labels';

function withDescendants(control) {
  const { fields = {}, variants = {}, item } = control;
  const children = [...Object.values(fields), ...Object.values(variants), ...(item ? [item] : [])];
  return [control, ...children.flatMap(withDescendants)];
}

const controls = COLLECTIONS.flatMap((collection) => withDescendants(getForm(collection)));
const names = new Set(controls.map(({ name }) => name.join('.')));

/** Every key of a declaration, down to the fields that have a control of their own. */
function declaredKeys(schema, above) {
  if (schema.field) return [];
  if (schema.propertyNames?.enum) {
    const properties = Object.fromEntries(schema.propertyNames.enum.map((key) => [key, schema.additionalProperties]));
    return declaredKeys({ properties }, above);
  }
  const inner = [...(schema.oneOf ?? schema.anyOf ?? []), schema.items, schema.additionalProperties];
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, own]) => [
      `${above}.${key}`,
      ...declaredKeys(own, `${above}.${key}`),
    ]),
    ...inner.filter((own) => own && typeof own === 'object').flatMap((own) => declaredKeys(own, above)),
  ];
}

test('every declared field has a form, apart from the piste map’s lines and what only programs write', () => {
  const keys = CONTENT_TYPES.flatMap(({ name, schema }) => declaredKeys(toJsonSchema(schema), name));
  const without = [...new Set(keys)].filter((key) => !names.has(key) && !/\$schema$|^translations\./.test(key));
  expect(without).toEqual([
    'site.formatVersion',
    'page.blocks.type',
    'ski.lifts.line',
    'ski.lifts.sign',
    'ski.pistes.line',
    'ski.pistes.sign',
    'confirmed.startedBlank',
  ]);
});

test('a field of a sort that has no control is refused by name', () => {
  const schema = toJsonSchema(z.strictObject({ range: z.tuple([z.number(), z.number()]) }));
  expect(() => buildControl(schema, ['spa'], true)).toThrow('spa.range has no control');
});

test('every form, field, choice and text of the page copy has a label', () => {
  const unlabelled = [
    ...[...GROUPS.map(([name]) => name), ...COLLECTIONS.map(({ name }) => name)].filter(
      (name) => !collectionLabel(name),
    ),
    ...controls.filter(({ name }) => name.length > 1 && !fieldLabel(name)).map(({ name }) => name.join('.')),
    ...controls.flatMap(({ name, options, variants }) =>
      (options ?? Object.keys(variants ?? {})).filter((option) => !choiceLabel(name, option)),
    ),
    ...[...COPY_KEYS].filter((key) => copyLabels(key).includes(undefined)),
  ];
  expect(unlabelled).toEqual([]);
});

test('no label or hint is left over', () => {
  const copySteps = [...COPY_KEYS].flatMap((key) =>
    key.split('.').map((_, index, steps) => ['copy', ...steps.slice(0, index + 1)]),
  );
  const all = [...controls.map(({ name }) => name), ...copySteps];
  for (const namespace of ['labels', 'hints']) {
    const used = new Set(all.map((name) => findMessageKey(namespace, name)));
    expect(Object.keys(CATALOGUES.en[namespace]).filter((key) => !used.has(key))).toEqual([]);
  }
});

const placeholders = (message) =>
  parse(message)
    .filter(({ type }) => type !== TYPE.literal)
    .map(({ value }) => value)
    .sort();

test.each(Object.keys(CATALOGUES))('%s has the keys and placeholders of English, and no empty message', (language) => {
  const summarize = (catalogue) =>
    Object.fromEntries(listLeaves(catalogue).map(({ path, value }) => [path.join('.'), placeholders(value)]));
  expect(summarize(CATALOGUES[language])).toEqual(summarize(CATALOGUES.en));
  expect(listLeaves(CATALOGUES[language]).filter(({ value }) => !value)).toEqual([]);
});

test('the editor overrides only codes and rules that exist', () => {
  for (const namespace of ['codes', 'rules']) {
    const known = Object.keys(DIAGNOSTIC_CATALOGUES.en[namespace]);
    expect(Object.keys(CATALOGUES.en[namespace]).filter((key) => !known.includes(key))).toEqual([]);
  }
});

test('the daily jobs come first, and every form is in the menu once', () => {
  const listed = GROUPS.flatMap(([, collections]) => collections);
  expect(listed.slice(0, 4).map(({ name }) => name)).toEqual(['snow', 'announcement', 'menu', 'offer']);
  expect(listed).toHaveLength(COLLECTIONS.length);
  expect(new Set(listed).size).toBe(COLLECTIONS.length);
});
