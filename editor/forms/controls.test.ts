import * as z from 'zod';
import { CONTENT_TYPES } from '@/lib/model/content-types';
import { COPY_KEYS } from '@/lib/model/message-keys';
import { toJsonSchema } from '@/lib/parse/json-schema';
import { readArea } from '@/scripts/editor/catalogues';
import { COLLECTIONS, buildMenu } from '../entries/collections';
import { buildControl, getForm } from './controls';
import { choiceLabel, copyLabels, fieldLabel, findMessageKey } from './labels';

function withDescendants(control) {
  const { fields = {}, variants = {}, item } = control;
  const children = [...Object.values(fields), ...Object.values(variants), ...(item ? [item] : [])];
  return [control, ...children.flatMap(withDescendants)];
}

const english = readArea('fields', 'en');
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

test('every declared field has a form, apart from the sample’s example and what only programs write', () => {
  const keys = CONTENT_TYPES.flatMap(({ name, schema }) => declaredKeys(toJsonSchema(schema), name));
  const without = [...new Set(keys)].filter((key) => !names.has(key) && !/\$schema$|^translations\./.test(key));
  expect(without.sort()).toEqual(
    [
      'site.formatVersion',
      // The field for the languages edits this too.
      'site.draftLanguages',
      'announcement.id',
      'home.blocks.type',
      'page.blocks.type',
      ...['offer', 'page', 'post', 'room', 'site'].map((type) => `${type}.slugHistory`),
      ...keys.filter((key) => key.startsWith('snow.exampleForecast')),
      'confirmed.startedBlank',
    ].sort(),
  );
});

test('a field of a sort that has no control is refused by name', () => {
  const schema = toJsonSchema(z.strictObject({ range: z.tuple([z.number(), z.number()]) }));
  expect(() => buildControl(schema, ['spa'], true)).toThrow('spa.range has no control');
});

test('every form, field, choice and text of the page copy has a label', () => {
  const unlabelled = [
    ...[...buildMenu().map(({ name }) => name), ...COLLECTIONS.map(({ name }) => name)].filter(
      (name) => !english.collections[name],
    ),
    ...controls
      .filter(({ name, type }) => name.length > 1 && type !== 'hidden' && !fieldLabel(name))
      .map(({ name }) => name.join('.')),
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
    expect(Object.keys(english[namespace]).filter((key) => !used.has(key))).toEqual([]);
  }
});

test('the daily jobs come first, and every form is in the menu once', () => {
  const listed = buildMenu().flatMap(({ items }) => items);
  expect(listed.slice(0, 4).map(({ name }) => name)).toEqual(['snow', 'announcement', 'menu', 'offer']);
  expect(listed).toHaveLength(COLLECTIONS.length);
  expect(new Set(listed.map(({ name }) => name)).size).toBe(COLLECTIONS.length);
});
