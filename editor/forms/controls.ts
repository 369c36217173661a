// Builds a form from a content type's declaration. Each field's JSON Schema decides which control edits it.
import type { FieldPath } from '@/lib/model/diagnostics';
import type { FieldMetadata } from '@/lib/model/fields';
import { isRecord, valueAt } from '@/lib/model/values';
import { toJsonSchema, type JsonSchema } from '@/lib/parse/json-schema';
import type { Collection } from '../entries/collections';
import type { InputFormat } from './parse-input';

type Widget =
  | {
      type:
        | 'switch'
        | 'sampleMark'
        | 'exampleMark'
        | 'ownId'
        | 'hidden'
        | 'photo'
        | 'price'
        | 'confirmations'
        | 'languages';
    }
  | { type: 'link' | 'slug' | 'pageSlugs' | 'slopeStatuses' | 'mapLine' }
  | {
      type: 'localizedText' | 'markdown';
      /** Whether one language is enough, as for a guest's comment. */
      needsNoTranslation?: boolean;
    }
  | { type: 'date' | 'dayOfYear' | 'colour' | 'country' | 'currency' | 'timeZone' | 'language' | 'copy' }
  | { type: 'text'; format: InputFormat }
  | { type: 'choice'; options: string[] }
  | { type: 'reference'; kind: string; list?: string }
  | { type: 'album'; folder: string }
  | { type: 'file'; fileType: 'font' | 'picture' | 'film' | 'document' }
  | { type: 'group'; fields: Record<string, Control> }
  | { type: 'perLanguage' | 'oneOrPerLanguage' | 'rateGrid'; item: Control }
  | {
      type: 'list';
      item: Control;
      /** Whether its items are ticked, in no order. */
      isSet: boolean;
    }
  | { type: 'variants'; variants: Record<string, Control> };

export type Control = Widget & {
  /** The collection's name, then the keys down to the field. Labels are looked up by it. */
  name: string[];
  required: boolean;
  defaultValue?: unknown;
};

export type ControlOf<Type extends Control['type']> = Control & { type: Type };

/** A room's price in a season. The grid of rates has one in each cell. */
export const RATE_CONTROL: ControlOf<'price'> = { type: 'price', name: ['rates', 'rooms', 'prices'], required: false };
const RATE_KEYS = ['prices', 'headCounts'];

/** No form shows these fields, and saving keeps them as they are. */
const HIDDEN_FIELDS =
  /\.(\$schema|slugHistory)$|^site\.(formatVersion|draftLanguages)$|^announcement\.id$|^confirmed\.startedBlank$|^snow\.exampleForecast$/;

/** The field marks whose control has the same name. */
const SIMPLE_MARKS = [
  'photo',
  'price',
  'link',
  'slug',
  'pageSlugs',
  'date',
  'dayOfYear',
  'colour',
  'country',
  'currency',
  'timeZone',
  'slopeStatuses',
  'mapLine',
];

/** Fields that change often go to the top of a form, and those that seldom change go to the bottom. */
const TOP_FIELDS = ['minimumStay', 'closed', 'dishes', 'enabled', 'example'];
const BOTTOM_FIELDS = ['label', 'tone', 'hidden', 'maxAgeDays', 'order', 'slug', 'meta', 'sample'];
const sortRank = (key: string): number => BOTTOM_FIELDS.indexOf(key) - TOP_FIELDS.indexOf(key);

/** Its item edits what the grid itself does not. */
function rateGridWidget(schema: JsonSchema, name: string[]): Widget {
  const room = schema.additionalProperties as JsonSchema;
  const properties = Object.entries(room.properties ?? {}).filter(([key]) => !RATE_KEYS.includes(key));
  return { type: 'rateGrid', item: buildControl({ ...room, properties: Object.fromEntries(properties) }, name, false) };
}

function markedWidget(schema: JsonSchema, name: string[]): Widget {
  const mark = schema as FieldMetadata;
  const { field } = mark;
  if (field === 'rateGrid') return rateGridWidget(schema, name);
  if (field === 'localizedText') return { type: mark.isMarkdown ? 'markdown' : field };
  if (field === 'plainLocalizedText') return { type: 'localizedText', needsNoTranslation: true };
  if (field === 'phone' || field === 'time' || field === 'coordinate') return { type: 'text', format: field };
  if (field === 'reference') return { type: field, kind: mark.kind, list: mark.list };
  if (field === 'album') return { type: field, folder: mark.folder };
  if (field === 'brandFile') return { type: 'file', fileType: mark.fileType };
  if (field === 'publicFile') return { type: 'file', fileType: name.includes('film') ? 'film' : 'document' };
  if (field === 'language' || SIMPLE_MARKS.includes(field)) return { type: field };
  throw new Error(`The mark "${field}" of ${name.join('.')} has no control.`);
}

function objectWidget(schema: JsonSchema, name: string[]): Widget {
  // A record has one schema for its keys and one for its values.
  const keySchema = schema.propertyNames as JsonSchema | undefined;
  const valueSchema = schema.additionalProperties as JsonSchema;
  if (keySchema?.field === 'language') return { type: 'perLanguage', item: buildControl(valueSchema, name, false) };

  const keys = schema.properties ? Object.keys(schema.properties) : (keySchema?.enum ?? []).map(String);
  const fields: Record<string, Control> = {};
  // A block's season belongs with its other settings.
  const rank = (key: string): number => sortRank(key === 'season' && name.at(-1) === 'blocks' ? 'tone' : key);
  for (const key of keys.sort((a, b) => rank(a) - rank(b))) {
    const fieldSchema = (schema.properties?.[key] ?? valueSchema) as JsonSchema;
    if (HIDDEN_FIELDS.test([...name, key].join('.')) || fieldSchema.const !== undefined) continue;
    fields[key] = buildControl(fieldSchema, [...name, key], Boolean(schema.required?.includes(key)));
  }
  if (Object.keys(fields).length === 0) throw new Error(`The field ${name.join('.')} has no control.`);

  // A list item's id is generated from its name or title. An item with neither, such as a piste, shows its id.
  if (fields.id && name.length > 1 && (fields.name ?? fields.title)) fields.id = { ...fields.id, type: 'ownId' };
  return { type: 'group', fields };
}

function chooseWidget(schema: JsonSchema, name: string[]): Widget {
  const path = name.join('.');
  if (schema.field) return markedWidget(schema, name);
  if (name.at(-1) === 'waitsForTranslation') return { type: 'hidden' };
  if (path === 'snow.example') return { type: 'exampleMark' };
  // A sign is placed together with its line.
  if (/^ski\.(lifts|pistes)\.sign$/.test(path)) return { type: 'hidden' };
  if (path === 'site.languages') return { type: 'languages' };
  if (path === 'confirmed.texts') return { type: 'confirmations' };
  if (path === 'post.comments.replyTo') return { type: 'reference', kind: 'post', list: 'comments' };
  if (schema.enum) return { type: 'choice', options: schema.enum.map(String) };

  const alternatives = schema.oneOf ?? schema.anyOf ?? [];
  const [first, second] = alternatives;
  if (first?.type === 'string' && second?.propertyNames) {
    return { type: 'oneOrPerLanguage', item: buildControl(first, name, false) };
  }
  if (first?.properties?.type) {
    const variants = alternatives.map((variant) => [
      valueAt(variant.properties, ['type', 'const']),
      buildControl(variant, name, true),
    ]);
    return { type: 'variants', variants: Object.fromEntries(variants) };
  }

  if (schema.type === 'boolean') return { type: name.at(-1) === 'sample' ? 'sampleMark' : 'switch' };
  if (schema.type === 'string') return { type: 'text', format: 'text' };
  if (schema.type === 'integer' || schema.type === 'number') return { type: 'text', format: schema.type };
  if (schema.type === 'object') return objectWidget(schema, name);
  if (schema.type === 'array' && isRecord(schema.items)) {
    const item = buildControl(schema.items, name, true);
    return { type: 'list', item, isSet: item.type === 'reference' || Boolean(schema.uniqueItems) };
  }
  throw new Error(`The field ${path} has no control.`);
}

export function buildControl(schema: JsonSchema, name: string[], required: boolean): Control {
  const defaultValue = name.at(-1) === 'enabled' ? true : schema.default;
  return { ...chooseWidget(schema, name), name, required, defaultValue };
}

function buildForm({ name, contentType, many, byLanguage }: Collection): Control {
  if (!contentType) return { type: 'copy', name: [name], required: true };
  const form = buildControl(toJsonSchema(contentType.schema), [name], true) as ControlOf<'group'>;
  if (!byLanguage) return form;

  // The schema of a Markdown file covers only its front matter.
  const title: Control = { type: 'localizedText', name: [name, 'title'], required: true };
  const body: Control = { type: 'markdown', name: [name, 'body'], required: true };
  return { ...form, fields: many ? { title, body, ...form.fields } : { body, ...form.fields } };
}

const formCache = new Map<Collection, Control>();

export function getForm(collection: Collection): Control {
  const form = formCache.get(collection) ?? buildForm(collection);
  formCache.set(collection, form);
  return form;
}

/** The control that edits the value at a path. For one language of a text, that is the text's control. */
export function findControl(declared: Control, value: unknown, [key, ...rest]: FieldPath): Control | undefined {
  const control = resolveVariant(declared, value);
  if (key === undefined) return control;
  if (control.type === 'rateGrid' && RATE_KEYS.includes(String(rest[0]))) return RATE_CONTROL;
  if (control.type !== 'group' && control.type !== 'list' && control.type !== 'rateGrid') return control;
  const child = control.type === 'group' ? control.fields[key] : control.item;
  return child && findControl(child, valueAt(value, [key]), rest);
}

/** A page's block is edited with the control for its "type". Any other control is returned as it is. */
export function resolveVariant(control: Control, value: unknown): Control {
  if (control.type !== 'variants') return control;
  return control.variants[String(valueAt(value, ['type']))] ?? control;
}
