import { applyEdits, findNodeAtLocation, modify, parseTree } from 'jsonc-parser';
import type { KeyPath } from '@/lib/model/problems';

/** Sets one text in JSON with LF line ends. Every other line, and every comment, stays as it is. */
export function setJsonText(json: string, path: KeyPath, text: string): string {
  const tree = parseTree(json);
  const nodeAt = (length: number): ReturnType<typeof parseTree> =>
    tree && findNodeAtLocation(tree, path.slice(0, length));
  if (nodeAt(path.length)) return applyEdits(json, modify(json, [...path], text, {}));

  const depth = path.findLastIndex((_, length) => nodeAt(length));
  const last = nodeAt(depth)?.children?.at(-1);
  if (!last)
    return applyEdits(json, modify(json, [...path], text, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));

  // modify() would lay the neighbouring line out anew, and part it from its comment.
  const end = last.offset + last.length;
  const value = path.slice(depth + 1).reduceRight<unknown>((inner, key) => ({ [key]: inner }), text);
  const key = JSON.stringify(path[depth]);
  const [rest, comma] = /^([ \t]*,)?[ \t]*(?:\/\/.*)?(?=\n)/.exec(json.slice(end)) ?? [];
  if (rest === undefined) return `${json.slice(0, end)}, ${key}: ${JSON.stringify(value)}${json.slice(end)}`;
  const indent = /^[ \t]*/.exec(json.slice(json.lastIndexOf('\n', last.offset) + 1))?.[0] ?? '';
  const lines = `\n${key}: ${JSON.stringify(value, null, indent.includes('\t') ? '\t' : 2)}`.replaceAll(
    '\n',
    `\n${indent}`,
  );
  return json.slice(0, end) + (comma ? `${rest}${lines},` : `,${rest}${lines}`) + json.slice(end + rest.length);
}
