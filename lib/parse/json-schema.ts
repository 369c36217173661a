import { z } from 'zod';
import type { FieldMark } from '@/lib/model/fields';
import type { KeyPath } from '@/lib/model/problems';
import { isRecord, valueAt } from '@/lib/model/values';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** What a hotel may write, in the form that editors understand. It carries the fields' marks. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const json =
    converted.get(schema) ?? z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
  converted.set(schema, json);
  return json;
}

function childOf(schema: JsonSchema | undefined, key: string | number): JsonSchema | undefined {
  if (!schema) return undefined;
  const item = Array.isArray(schema.items) ? schema.items[Number(key)] : schema.items;
  const own = typeof key === 'number' ? item : (valueAt(schema.properties, [key]) ?? schema.additionalProperties);
  if (isRecord(own)) return own;
  return (schema.anyOf ?? schema.oneOf)?.map((option) => childOf(option, key)).find(Boolean);
}

export function schemaAt(schema: JsonSchema, path: KeyPath): JsonSchema | undefined {
  return path.reduce<JsonSchema | undefined>(childOf, schema);
}

export function keysOf(schema: JsonSchema | undefined): string[] {
  if (!schema) return [];
  const listed = typeof schema.propertyNames === 'object' ? (schema.propertyNames.enum ?? []) : [];
  const options = schema.anyOf ?? schema.oneOf ?? [];
  return [...new Set([...Object.keys(schema.properties ?? {}), ...listed.map(String), ...options.flatMap(keysOf)])];
}

export type Field = FieldMark & { path: KeyPath; value: unknown; required: boolean };

/** Of a list's alternatives, such as kinds of block, the one whose constants the value has. */
function variantOf(schema: JsonSchema, value: unknown): JsonSchema {
  const fits = ({ properties }: JsonSchema): boolean =>
    Object.entries(properties ?? {}).some(
      ([key, own]) => isRecord(own) && own.const === (valueAt(value, [key]) ?? NaN),
    );
  return (schema.oneOf ?? schema.anyOf)?.find(fits) ?? schema;
}

/** The marked fields in a value, which may have mistakes. An album counts even where it is not written. */
export function fieldsOf(declared: JsonSchema, value: unknown, path: KeyPath = [], required = true): Field[] {
  const schema = variantOf(declared, value);
  const own = schema.field && (value !== undefined || schema.field === 'album');
  const keys = Array.isArray(value)
    ? [...value.keys()]
    : isRecord(value)
      ? [...new Set([...Object.keys(value), ...Object.keys(schema.properties ?? {})])]
      : [];
  const below = keys.flatMap((key) => {
    const child = childOf(schema, key);
    const isRequired = typeof key === 'number' || Boolean(schema.required?.includes(key));
    return child ? fieldsOf(child, valueAt(value, [key]), [...path, key], isRequired) : [];
  });
  return own ? [{ ...(schema as FieldMark), path, value, required }, ...below] : below;
}
