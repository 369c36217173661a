import * as z from 'zod';
import type { FieldMetadata } from '@/lib/model/fields';
import type { FieldPath } from '@/lib/model/diagnostics';
import { isRecord, valueAt } from '@/lib/model/values';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** The JSON Schema of what a hotel may write. It includes the fields' marks (see `FieldMetadata`). */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  const json =
    converted.get(schema) ?? z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
  converted.set(schema, json);
  return json;
}

function getChildSchema(schema: JsonSchema | undefined, key: string | number): JsonSchema | undefined {
  if (!schema) return undefined;
  const item = Array.isArray(schema.items) ? schema.items[Number(key)] : schema.items;
  const own = typeof key === 'number' ? item : (valueAt(schema.properties, [key]) ?? schema.additionalProperties);
  if (isRecord(own)) return own;
  return (schema.anyOf ?? schema.oneOf)?.map((option) => getChildSchema(option, key)).find(Boolean);
}

export function schemaAt(schema: JsonSchema, path: FieldPath): JsonSchema | undefined {
  return path.reduce<JsonSchema | undefined>(getChildSchema, schema);
}

export function listKeys(schema: JsonSchema | undefined): string[] {
  if (!schema) return [];
  const listed = typeof schema.propertyNames === 'object' ? (schema.propertyNames.enum ?? []) : [];
  const options = schema.anyOf ?? schema.oneOf ?? [];
  return [...new Set([...Object.keys(schema.properties ?? {}), ...listed.map(String), ...options.flatMap(listKeys)])];
}

export type Field = FieldMetadata & { path: FieldPath; value: unknown; required: boolean };

export function isRichText(field: Field): boolean {
  return field.field === 'localizedText' && Boolean(field.isMarkdown);
}

/** Picks the alternative of a union whose constant, such as a block's "type", the value has. */
function findVariant(schema: JsonSchema, value: unknown): JsonSchema {
  const fits = ({ properties }: JsonSchema): boolean =>
    Object.entries(properties ?? {}).some(
      ([key, own]) => isRecord(own) && own.const !== undefined && own.const === valueAt(value, [key]),
    );
  return (schema.oneOf ?? schema.anyOf)?.find(fits) ?? schema;
}

function listChildKeys(schema: JsonSchema, value: unknown): FieldPath {
  if (Array.isArray(value)) return [...value.keys()];
  return isRecord(value) ? [...new Set([...Object.keys(value), ...Object.keys(schema.properties ?? {})])] : [];
}

/** Lists the marked fields in a value, which may be invalid. An album is listed even if the value omits it. */
export function listFields(declared: JsonSchema, value: unknown, path: FieldPath = [], required = true): Field[] {
  const schema = findVariant(declared, value);
  const isMarked = schema.field && (value !== undefined || schema.field === 'album');
  const below = listChildKeys(schema, value).flatMap((key) => {
    const child = getChildSchema(schema, key);
    const isRequired = typeof key === 'number' || Boolean(schema.required?.includes(key));
    return child ? listFields(child, valueAt(value, [key]), [...path, key], isRequired) : [];
  });
  return isMarked ? [{ ...(schema as FieldMetadata), path, value, required }, ...below] : below;
}
