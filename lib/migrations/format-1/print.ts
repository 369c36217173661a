import { visit } from 'jsonc-parser';
import { KINDS } from '@/lib/model/kinds';
import type { KeyPath } from '@/lib/model/problems';
import { SITE_FILE } from '@/lib/model/snapshot';
import { isRecord, startsWith, valueAt } from '@/lib/model/values';
import { matchFile } from '@/lib/parse/entries';
import { jsonSchemaOf, keysOf, schemaAt, type JsonSchema } from '@/lib/parse/json-schema';
import { JSON_OPTIONS } from '@/lib/parse/json-syntax';
import type { Draft, Target } from './draft';

/** A file's comments, each with the value on its line or else the next one. */
function commentsIn(text: string): { comment: string; path: KeyPath }[] {
  const values: { offset: number; line: number; path: KeyPath }[] = [];
  const comments: typeof values = [];
  const onValue = (offset: number, _: number, line: number, __: number, path: () => KeyPath): void =>
    void values.push({ offset, line, path: path() });
  const found: string[] = [];
  visit(
    text,
    {
      onObjectBegin: onValue,
      onArrayBegin: onValue,
      onLiteralValue: (_, ...place) => onValue(...place),
      onComment: (offset, length, line) => {
        comments.push({ offset, line, path: [] });
        found.push(text.slice(offset, offset + length));
      },
    },
    JSON_OPTIONS,
  );
  return comments.map(({ offset, line }, index) => ({
    comment: found[index] ?? '',
    path: (values.find((value) => value.line === line) ?? values.find((value) => value.offset > offset))?.path ?? [],
  }));
}

/** Where a value went, or else the nearest place that is left. */
function destinationOf(draft: Draft, file: string, path: KeyPath): Target {
  const moves = draft.origins
    .filter(({ from }) => from.file === file && from.path)
    .sort((a, b) => (b.from.path?.length ?? 0) - (a.from.path?.length ?? 0));
  const candidates = [
    ...moves
      .filter(({ from }) => startsWith(path, from.path ?? []))
      .map(({ from, to }) => ({ file: to.file, path: [...(to.path ?? []), ...path.slice(from.path?.length)] })),
    { file, path },
    ...moves
      .filter(({ from }) => path.length > 0 && startsWith(from.path ?? [], path))
      .map(({ to }) => ({ path: [], ...to })),
    { file, path: [] },
  ];
  return candidates.find((target) => draft.get(target) !== undefined) ?? { file: SITE_FILE, path: [] };
}

function print(value: unknown, schema: JsonSchema, commentsAt: (path: KeyPath) => string[], path: KeyPath): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const declared = isList ? [] : keysOf(schemaAt(schema, path)).filter((key) => key in value);
  const keys = isList ? [...value.keys()] : [...new Set([...declared, ...Object.keys(value)])];
  const members = keys
    .filter((key) => valueAt(value, [key]) !== undefined)
    .map((key) => {
      const text = print(valueAt(value, [key]), schema, commentsAt, [...path, key]);
      return [...commentsAt([...path, key]), isList ? text : `${JSON.stringify(key)}: ${text}`].join('\n');
    });
  const [open, close] = isList ? '[]' : '{}';
  const isFlat = isList && !value.some(isRecord) && !members.some((member) => member.includes('\n'));
  if (isFlat || members.length === 0) return `${open}${members.join(', ')}${close}`;
  return `${open}\n${members.join(',\n').replace(/^/gm, '  ')}\n${close}`;
}

/** The rewritten files as texts: keys in the declared order, and every comment beside the value that it spoke of. */
export function printDocuments(draft: Draft): [file: string, text: string][] {
  const comments = [...draft.old.texts]
    .filter(([file]) => file.endsWith('.json') && !draft.texts.has(file))
    .flatMap(([file, text]) =>
      commentsIn(text).map(({ comment, path }) => ({ comment, ...destinationOf(draft, file, path) })),
    );

  return [...draft.documents].map(([file, value]) => {
    const kind = KINDS.find((candidate) => matchFile(candidate, file));
    if (kind)
      value.$schema = `${'../'.repeat(kind.file.split('/').length - 1) || './'}schemas/${kind.name}.schema.json`;
    const own = comments.filter((comment) => comment.file === file);
    const commentsAt = (path: KeyPath): string[] =>
      own.filter((comment) => comment.path.join() === path.join()).map(({ comment }) => comment);
    return [
      file,
      [...commentsAt([]), print(value, kind ? jsonSchemaOf(kind.schema) : {}, commentsAt, []), ''].join('\n'),
    ];
  });
}
