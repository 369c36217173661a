// A form follows from its kind's declaration: each field's JSON Schema and mark decide its control.
import type { FieldMark } from '@/lib/model/fields';
import { isRecord, valueAt } from '@/lib/model/values';
import { jsonSchemaOf, type JsonSchema } from '@/lib/parse/json-schema';
import type { Subject } from '../entries/subjects';
import type { Reading } from './typed';

type Shape =
  | { type: 'words' | 'markdown' | 'switch' | 'sampleMark' | 'ownId' | 'photo' | 'price' | 'page' | 'confirmations' }
  | { type: 'date' | 'dayOfYear' | 'colour' | 'country' | 'currency' | 'timeZone' | 'language' | 'copy' }
  | { type: 'typed'; reading: Reading }
  | { type: 'choice'; options: string[] }
  | { type: 'reference'; kind: string; list?: string }
  | { type: 'album'; folder: string }
  | { type: 'file'; holds: 'font' | 'picture' | 'film' | 'document' }
  | { type: 'group'; fields: Record<string, Control> }
  | { type: 'list' | 'perLanguage' | 'oneOrPerLanguage'; item: Control }
  | { type: 'variants'; variants: Record<string, Control> };

export type Control = Shape & {
  /** The subject's name and the keys down to it, by which its label is found. */
  name: string[];
  required: boolean;
  /** What holds while it is left out. */
  fallback?: unknown;
};

export type ControlOf<Type extends Control['type']> = Control & { type: Type };

/** The fields that no form shows: they are kept as they are. The piste map's lines are drawn in a file. */
export const OUTSIDE = /\.\$schema$|^site\.formatVersion$|^confirmed\.startedBlank$|^ski\.(lifts|pistes)\.(line|sign)$/;

const OWN_CONTROL = ['photo', 'price', 'page', 'date', 'dayOfYear', 'colour', 'country', 'currency', 'timeZone'];

/** In a form, what is changed most often comes first, and what seldom is comes last. */
const FIRST = ['minimumStay', 'closed'];
const LAST = ['label', 'tone', 'maxAgeDays', 'order', 'meta', 'sample'];
const rankOf = (key: string): number => LAST.indexOf(key) - FIRST.indexOf(key);

function markedShape(mark: FieldMark, name: string[]): Shape {
  const { field } = mark;
  if (field === 'words' || field === 'plainWords') return { type: 'words' };
  if (field === 'phone' || field === 'time' || field === 'coordinate') return { type: 'typed', reading: field };
  if (field === 'reference') return { type: field, kind: mark.kind, list: mark.list };
  if (field === 'album') return { type: field, folder: mark.folder };
  if (field === 'brandFile') return { type: 'file', holds: mark.holds };
  if (field === 'publicFile') return { type: 'file', holds: name.includes('film') ? 'film' : 'document' };
  if (field === 'language' || OWN_CONTROL.includes(field)) return { type: field };
  throw new Error(`The mark "${field}" of ${name.join('.')} has no control.`);
}

function objectShape(schema: JsonSchema, name: string[]): Shape {
  const [names, each] = [schema.propertyNames as JsonSchema | undefined, schema.additionalProperties as JsonSchema];
  if (names?.field === 'language') return { type: 'perLanguage', item: controlOf(each, name, false) };
  const properties = schema.properties ?? Object.fromEntries((names?.enum ?? []).map((key) => [String(key), each]));
  const fields = Object.entries(properties)
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .filter(([key, own]) => !OUTSIDE.test([...name, key].join('.')) && (own as JsonSchema).const === undefined)
    .map(([key, own]) => [key, controlOf(own as JsonSchema, [...name, key], Boolean(schema.required?.includes(key)))]);
  if (fields.length === 0) throw new Error(`The field ${name.join('.')} has no control.`);
  const group: Record<string, Control> = Object.fromEntries(fields);
  // An item with words is named after them; a piste's id is its number.
  if (group.id && name.length > 1 && (group.name ?? group.title)) group.id = { ...group.id, type: 'ownId' };
  return { type: 'group', fields: group };
}

function shapeOf(schema: JsonSchema, name: string[]): Shape {
  if (schema.field) return markedShape(schema as FieldMark, name);
  if (name.join() === 'confirmed,texts') return { type: 'confirmations' };
  if (name.join() === 'post,comments,replyTo') return { type: 'reference', kind: 'post', list: 'comments' };
  if (schema.enum) return { type: 'choice', options: schema.enum.map(String) };
  const [one, other] = schema.oneOf ?? schema.anyOf ?? [];
  if (one?.type === 'string' && other?.propertyNames)
    return { type: 'oneOrPerLanguage', item: controlOf(one, name, false) };
  if (one?.properties?.type) {
    const variants = (schema.oneOf ?? schema.anyOf ?? []).map((own) => [
      valueAt(own.properties, ['type', 'const']),
      controlOf(own, name, true),
    ]);
    return { type: 'variants', variants: Object.fromEntries(variants) };
  }
  if (schema.type === 'boolean') return { type: name.at(-1) === 'sample' ? 'sampleMark' : 'switch' };
  if (schema.type === 'string') return { type: 'typed', reading: 'text' };
  if (schema.type === 'integer' || schema.type === 'number') return { type: 'typed', reading: schema.type };
  if (schema.type === 'array' && isRecord(schema.items))
    return { type: 'list', item: controlOf(schema.items, name, true) };
  if (schema.type === 'object') return objectShape(schema, name);
  throw new Error(`The field ${name.join('.')} has no control.`);
}

export function controlOf(schema: JsonSchema, name: string[], required: boolean): Control {
  return { ...shapeOf(schema, name), name, required, fallback: name.at(-1) === 'enabled' ? true : schema.default };
}

function buildForm({ name, kind, many, byLanguage }: Subject): Control {
  if (!kind) return { type: 'copy', name: [name], required: true };
  const { fields, ...form } = controlOf(jsonSchemaOf(kind.schema), [name], true) as ControlOf<'group'>;
  const text = (key: string, type: 'words' | 'markdown'): [string, Control] => [
    key,
    { type, name: [name, key], required: true },
  ];
  const texts = byLanguage ? [...(many ? [text('title', 'words')] : []), text('body', 'markdown')] : [];
  return { ...form, fields: { ...Object.fromEntries(texts), ...fields } };
}

const forms = new Map<Subject, Control>();

export function formOf(subject: Subject): Control {
  if (!forms.has(subject)) forms.set(subject, buildForm(subject));
  return forms.get(subject) as Control;
}

/** For a block of a page, the form of its type. */
export function variantOf(control: Control, value: unknown): Control {
  return (control.type === 'variants' && control.variants[String(valueAt(value, ['type']))]) || control;
}

/** A control and all below it. */
export function controlsBelow(control: Control): Control[] {
  const { fields = {}, variants = {}, item } = control as Partial<{ fields: object; variants: object; item: Control }>;
  const children = [...Object.values(fields), ...Object.values(variants), ...(item ? [item] : [])] as Control[];
  return [control, ...children.flatMap(controlsBelow)];
}
