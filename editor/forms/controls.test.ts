import { z } from 'zod';
import { CHOICES } from '@/i18n/editor/choices';
import { HINTS } from '@/i18n/editor/hints';
import { LABELS } from '@/i18n/editor/labels';
import { STAFF_PROBLEMS, STAFF_RULES } from '@/i18n/editor/problems';
import { SUBJECT_NAMES } from '@/i18n/editor/subjects';
import { WORDS } from '@/i18n/editor/words';
import { KINDS } from '@/lib/model/kinds';
import { COPY_KEYS } from '@/lib/model/message-keys';
import { jsonSchemaOf } from '@/lib/parse/json-schema';
import { GROUPS, SUBJECTS } from '../entries/subjects';
import { controlOf, controlsBelow, formOf } from './controls';
import { choiceLabel, copyLabels, keyIn, labelOf, subjectLabel } from './labels';

const controls = SUBJECTS.flatMap((subject) => controlsBelow(formOf(subject)));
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
  const keys = KINDS.flatMap(({ name, schema }) => declaredKeys(jsonSchemaOf(schema), name));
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
  const schema = jsonSchemaOf(z.strictObject({ range: z.tuple([z.number(), z.number()]) }));
  expect(() => controlOf(schema, ['spa'], true)).toThrow('spa.range has no control');
});

test('every form, field, choice and text of the page copy has a label', () => {
  const unlabelled = [
    ...[...GROUPS.map(([name]) => name), ...SUBJECTS.map(({ name }) => name)].filter((name) => !subjectLabel(name)),
    ...controls.filter(({ name }) => name.length > 1 && !labelOf(name)).map(({ name }) => name.join('.')),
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
  for (const table of [LABELS, HINTS]) {
    const used = new Set(all.map((name) => keyIn(table, name)));
    expect(Object.keys(table).filter((key) => !used.has(key))).toEqual([]);
  }
});

test('English and Turkish have the same placeholders, and neither is empty', () => {
  const slots = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const [en, tr] of [LABELS, HINTS, CHOICES, SUBJECT_NAMES, WORDS, STAFF_PROBLEMS, STAFF_RULES].flatMap(
    Object.values,
  )) {
    expect([Boolean(en && tr), slots(tr)]).toEqual([true, slots(en)]);
  }
});

test('the daily jobs come first, and every form is in the menu once', () => {
  const listed = GROUPS.flatMap(([, subjects]) => subjects);
  expect(listed.slice(0, 4).map(({ name }) => name)).toEqual(['snow', 'announcement', 'menu', 'offer']);
  expect(listed).toHaveLength(SUBJECTS.length);
  expect(new Set(listed).size).toBe(SUBJECTS.length);
});
