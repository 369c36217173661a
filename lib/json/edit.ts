// Edits JSON files that people also edit by hand. Comments, key order, indentation and line ends survive, and an
// unchanged value keeps its exact text. jsonc-parser's own `modify` is not enough: it reformats the neighbouring
// lines, and leaves an item's comments behind when the item moves.
import isEqual from 'fast-deep-equal';
import { findNodeAtLocation, getNodeValue, parseTree, visit, type Node, type ParseError } from 'jsonc-parser';

export type JsonPath = readonly (string | number)[];

export interface JsonComment {
  /** The comment, with its `//` or other markers. */
  text: string;
  /** The value that starts on the comment's line, or else the next value. */
  path: JsonPath;
}

/** The text being edited, and the conventions that new lines follow. */
interface Source {
  text: string;
  lineEnd: string;
  indentStep: string;
}

/** The whitespace and comments between two members, or between a member and a bracket, without the comma. */
interface Gap {
  /** Up to the first line break. This belongs to the member before the gap. */
  trailing: string;
  /** The rest. This belongs to the member after the gap. */
  leading: string;
  hasComma: boolean;
}

/** A property of an object or an item of an array, as the source has it. */
interface Member {
  key?: string;
  value: unknown;
  valueNode: Node;
  /** Everything before the value: whitespace, comments and the key. */
  leading: string;
  trailing: string;
}

/** A property or item to write, with the member of the source whose formatting it takes. */
interface NewMember {
  key?: string;
  value: unknown;
  original?: Member;
}

const PARSE_OPTIONS = { allowTrailingComma: true };
const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;
const LINE_BREAK = /[\r\n]/;

const endOf = (node: Node): number => node.offset + node.length;
const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const startsOnNewLine = (text: string): boolean => text.search(LINE_BREAK) === 0;

/** Drops undefined properties and gives objects the usual prototype, so that equal data compares as equal. */
const normalize = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Returns undefined for a text that has no value. Throws on a syntax error, because editing could then lose data. */
function parseRoot(text: string): Node | undefined {
  const errors: ParseError[] = [];
  // A space in place of the byte order mark keeps the offsets.
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { ...PARSE_OPTIONS, allowEmptyContent: true });
  if (errors[0]) throw new SyntaxError(`Cannot edit JSON that has a syntax error at offset ${errors[0].offset}.`);
  return root;
}

function toSource(text: string): Source {
  return { text, lineEnd: text.includes('\r\n') ? '\r\n' : '\n', indentStep: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' };
}

/** A line break, followed by the indentation of the line that contains `offset`. */
function newLineAt({ text, lineEnd }: Source, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  return lineEnd + (/^[ \t]*/.exec(line)?.[0] ?? '');
}

function stringify(source: Source, value: unknown, newLine: string): string {
  return JSON.stringify(value, null, source.indentStep).replaceAll('\n', newLine);
}

function parseGap(text: string): Gap {
  const withoutComments = text.replace(COMMENT, (comment) => ' '.repeat(comment.length));
  const comma = withoutComments.indexOf(',');
  const lineBreak = Math.max(withoutComments.replace(',', '').search(LINE_BREAK), 0);
  const rest = comma < 0 ? text : text.slice(0, comma) + text.slice(comma + 1);
  return { trailing: rest.slice(0, lineBreak), leading: rest.slice(lineBreak), hasComma: comma >= 0 };
}

function parseContainer({ text }: Source, node: Node): { opening: Gap; members: Member[]; closing: Gap } {
  const children = node.children ?? [];
  const gapBefore = (index: number): Gap => {
    const previous = children[index - 1];
    const start = previous ? endOf(previous) : node.offset + 1;
    return parseGap(text.slice(start, children[index]?.offset ?? endOf(node) - 1));
  };
  const members = children.map((child, index): Member => {
    const [keyNode, valueNode = child] = child.type === 'property' ? (child.children ?? []) : [];
    return {
      key: keyNode?.value,
      value: normalize(getNodeValue(valueNode)),
      valueNode,
      leading: gapBefore(index).leading + text.slice(child.offset, valueNode.offset),
      trailing: gapBefore(index + 1).trailing,
    };
  });
  return { opening: gapBefore(0), members, closing: gapBefore(children.length) };
}

/** Existing keys keep their order. A new key follows the key that precedes it in `object`. */
function matchProperties(members: Member[], object: Record<string, unknown>): NewMember[] {
  const properties: NewMember[] = members
    .filter(({ key = '' }) => Object.hasOwn(object, key))
    .map((original) => ({ key: original.key, value: object[original.key ?? ''], original }));
  let position = -1;
  for (const [key, value] of Object.entries(object)) {
    const existing = properties.findIndex((property) => property.key === key);
    position = existing < 0 ? position + 1 : existing;
    if (existing < 0) properties.splice(position, 0, { key, value });
  }
  return properties;
}

/** Finds each item's original, so that an item that moves or changes keeps its comments. */
function matchItems(members: Member[], values: unknown[]): NewMember[] {
  const identify = (value: unknown): unknown => (isContainer(value) ? (value.id ?? value.src) : undefined);
  const rulesByStrength: ((member: Member, value: unknown, index: number) => boolean)[] = [
    (member, value, index) => member === members[index] && isEqual(member.value, value),
    (member, value) => isEqual(member.value, value),
    (member, value) => identify(value) !== undefined && identify(member.value) === identify(value),
    (member, _value, index) => member === members[index],
  ];
  const items: NewMember[] = values.map((value) => ({ value }));
  const unmatched = new Set(members);
  for (const matches of rulesByStrength) {
    for (const [index, item] of items.entries()) {
      item.original ??= [...unmatched].find((member) => matches(member, item.value, index));
      if (item.original) unmatched.delete(item.original);
    }
  }
  return items;
}

function printContainer(source: Source, node: Node, value: Record<string, unknown>): string {
  const { opening, members, closing } = parseContainer(source, node);
  const newMembers = Array.isArray(value) ? matchItems(members, value) : matchProperties(members, value);
  const firstChild = node.children?.[0];
  const outerLine = newLineAt(source, node.offset);
  const innerLine = firstChild ? newLineAt(source, firstChild.offset) : outerLine + source.indentStep;
  const isInline = firstChild !== undefined && !startsOnNewLine(opening.leading);

  function printMember({ key, value: memberValue, original }: NewMember, index: number): string {
    const inlineSpace = index === 0 ? opening.leading.replace(/\S[^]*/, '') : ' ';
    if (original) {
      // On one line, the space after a comma can differ from the space after the bracket.
      const needsNewSpace = isInline && original !== members[index] && !startsOnNewLine(original.leading);
      const leading = needsNewSpace ? inlineSpace + original.leading.trimStart() : original.leading;
      return leading + printValue(source, original.valueNode, memberValue);
    }
    const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
    if (isInline) return inlineSpace + label + JSON.stringify(memberValue);
    return innerLine + label + stringify(source, memberValue, innerLine);
  }

  // An empty container has a single gap, whose comments stay above the new members.
  let body = firstChild ? opening.trailing : (opening.trailing + opening.leading).trimEnd();
  let needsLineBreak = body.includes('//');
  for (const [index, member] of newMembers.entries()) {
    const text = printMember(member, index);
    const comma = index < newMembers.length - 1 || closing.hasComma ? ',' : '';
    const trailing = member.original?.trailing ?? '';
    body += needsLineBreak && !startsOnNewLine(text) ? innerLine + text.trimStart() : text;
    body += comma + trailing;
    needsLineBreak = trailing.includes('//');
  }
  const end = firstChild ? closing.leading : outerLine;
  body += needsLineBreak && !startsOnNewLine(end) ? outerLine + end.trimStart() : end;
  if (body.trim() === '') body = '';
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}

function printValue(source: Source, node: Node, value: unknown): string {
  if (isEqual(normalize(getNodeValue(node)), value)) return source.text.slice(node.offset, endOf(node));
  const type = Array.isArray(value) ? 'array' : 'object';
  if (isContainer(value) && node.type === type) return printContainer(source, node, value);
  return stringify(source, value, newLineAt(source, node.offset));
}

/** Changes as little of `text` as possible to make it contain `value`. An empty text gives a new file. */
export function updateJson(text: string, value: unknown): string {
  const source = toSource(text);
  const root = parseRoot(text);
  if (root) return text.slice(0, root.offset) + printValue(source, root, normalize(value)) + text.slice(endOf(root));
  const comments = text.trim() && text.trim() + source.lineEnd;
  return comments + stringify(source, value, source.lineEnd) + source.lineEnd;
}

function withValueAt(parent: unknown, [key, ...rest]: JsonPath, value: unknown): unknown {
  if (key === undefined) return value;
  const container = isContainer(parent) ? parent : {};
  const child = withValueAt(container[key], rest, value);
  return Array.isArray(parent) ? Object.assign([...parent], { [key]: child }) : { ...container, [key]: child };
}

/** Sets one value, and creates the objects that lead to it. `undefined` removes a property. */
export function setJsonValue(text: string, path: JsonPath, value: unknown): string {
  const root = parseRoot(text);
  return updateJson(text, withValueAt(root && getNodeValue(root), path, value));
}

/** Lists the comments, for a migration that moves values to other keys or files. See `addJsonComment`. */
export function listJsonComments(text: string): JsonComment[] {
  const values: { line: number; path: JsonPath }[] = [];
  const comments: { line: number; text: string }[] = [];
  function onValue(_offset: number, _length: number, line: number, _column: number, getPath: () => JsonPath): void {
    values.push({ line, path: getPath() });
  }
  visit(
    text,
    {
      onObjectBegin: onValue,
      onArrayBegin: onValue,
      onLiteralValue: (_value, ...location) => onValue(...location),
      onComment: (offset, length, line) => comments.push({ line, text: text.slice(offset, offset + length) }),
    },
    PARSE_OPTIONS,
  );
  return comments.map((comment) => ({
    text: comment.text,
    path: values.find(({ line }) => line >= comment.line)?.path ?? [],
  }));
}

/** Puts a comment above the value at its path, or above the root value if the path does not exist. */
export function addJsonComment(text: string, comment: JsonComment): string {
  const root = parseRoot(text);
  const node = root && (findNodeAtLocation(root, [...comment.path]) ?? root);
  const offset = (node?.parent?.type === 'property' ? node.parent : node)?.offset ?? 0;
  return text.slice(0, offset) + comment.text + newLineAt(toSource(text), offset) + text.slice(offset);
}
