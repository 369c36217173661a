// Turns Zod's issues into diagnostics that a hotel can act on.
import type { z } from 'zod';
import catalogue from '@/i18n/diagnostics/en.json' with { type: 'json' };
import { LIMITS } from '@/lib/model/limits';
import {
  findClosestMatch,
  createDiagnostic,
  type BrokenRule,
  type FieldPath,
  type Diagnostic,
  type RuleName,
} from '@/lib/model/diagnostics';
import { isRecord, valueAt } from '@/lib/model/values';
import { toJsonSchema, listKeys, schemaAt, type JsonSchema } from './json-schema';
import { parseWrittenNumber } from './json-syntax';

type Issue = z.core.$ZodIssue;

const TYPE_RULES: Record<string, RuleName> = {
  string: 'string',
  int: 'int',
  boolean: 'boolean',
  array: 'array',
  tuple: 'array',
};

const LIMIT_RULES: Record<string, RuleName> = { array: 'entries', string: 'letters' };

function getLimitRule(issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): BrokenRule {
  const rule = LIMIT_RULES[issue.origin] ?? 'size';
  const isExclusive = issue.inclusive === false;
  if (issue.code === 'too_small') {
    return { rule, params: { side: isExclusive ? 'moreThan' : 'atLeast', limit: issue.minimum } };
  }
  return { rule, params: { side: isExclusive ? 'lessThan' : 'atMost', limit: issue.maximum } };
}

function getBrokenRule(issue: Issue, value: unknown, schema: JsonSchema | undefined): BrokenRule {
  if (issue.message in catalogue.rules) {
    return { rule: issue.message as RuleName, params: 'params' in issue ? issue.params : undefined };
  }
  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected !== 'number') return { rule: TYPE_RULES[issue.expected] ?? 'object' };
      return { rule: 'number', params: { meant: parseWrittenNumber(typeof value === 'string' ? value : '') } };
    case 'invalid_value':
      return {
        rule: 'choice',
        params: { values: issue.values, guess: findClosestMatch(String(value), issue.values.map(String)) },
      };
    case 'too_small':
    case 'too_big':
      return getLimitRule(issue);
    case 'invalid_format':
      if (issue.format === 'email') return { rule: 'email' };
  }
  return { rule: 'other', params: { hint: schema?.description } };
}

/** For a union such as a number or an object, reports only the issues of the alternative that the value resembles. */
function narrowUnionIssue(issue: Issue, written: unknown): Issue[] {
  if (issue.code !== 'invalid_union' || issue.message in catalogue.rules || issue.errors.length === 0) return [issue];
  const branch = issue.errors.at(isRecord(valueAt(written, issue.path as FieldPath)) ? -1 : 0) ?? [];
  return branch.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
}

function explain(issues: Issue[], file: string, written: unknown, root: JsonSchema): Diagnostic[] {
  /** The keys that misspelt ones were meant to be. They are not also reported as missing. */
  const intendedKeys = new Set<string>();

  function unknownKey(parent: FieldPath, key: string): Diagnostic {
    const known = listKeys(schemaAt(root, parent)).filter((name) => name !== '$schema');
    const absent = known.filter((name) => valueAt(written, [...parent, name]) === undefined);
    const guess = findClosestMatch(key, absent) ?? findClosestMatch(key, known);
    if (guess && absent.includes(guess)) intendedKeys.add([...parent, guess].join('.'));
    const place = { file, path: [...parent, key] };
    // An object with no fixed keys is a text by language.
    if (known.length === 0) return createDiagnostic('wrongValue', place, { value: key, rule: 'language' });
    return createDiagnostic('unknownKey', place, { key, guess, known });
  }

  const unknown = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.slice(0, LIMITS.diagnostics + 1).map((key) => unknownKey(issue.path as FieldPath, key))
      : [],
  );
  const others = issues.flatMap((issue) => {
    const path = issue.path as FieldPath;
    const key = String(path.at(-1));
    if (issue.code === 'unrecognized_keys' || intendedKeys.has(path.join('.'))) return [];
    if (issue.code === 'invalid_key' && issue.issues[0]?.message === 'currency') {
      return createDiagnostic('wrongValue', { file, path }, { value: key, rule: 'currency' });
    }
    if (issue.code === 'invalid_key') return unknownKey(path.slice(0, -1), key);
    const value = valueAt(written, path);
    const schema = schemaAt(root, path);
    const broken = getBrokenRule(issue, value, schema);
    if (value === undefined) {
      const hint = issue.code === 'custom' || schema?.field === 'localizedText' ? undefined : schema?.description;
      return createDiagnostic('missingKey', { file, path }, { key, hint, ...broken });
    }
    const parent = schemaAt(root, path.slice(0, -1));
    const canDelete =
      isRecord(parent?.properties) && !parent.required?.includes(key) && (value === null || value === '');
    return createDiagnostic('wrongValue', { file, path }, { value, canDelete, ...broken });
  });
  return [...unknown, ...others];
}

/** Validates a value against its schema. There is data only if there are no errors. */
export function checkValue<T>(
  file: string,
  written: unknown,
  schema: z.ZodType<T>,
): { data?: T; diagnostics: Diagnostic[] } {
  const { data, error } = schema.safeParse(written);
  if (!error) return { data, diagnostics: [] };
  const issues = error.issues.slice(0, LIMITS.diagnostics + 1).flatMap((issue) => narrowUnionIssue(issue, written));
  return { diagnostics: explain(issues, file, written, toJsonSchema(schema)) };
}
