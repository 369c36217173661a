// Writes a value into the JSON text that it was read from. Whatever is unchanged keeps its very characters.
import isEqual from 'fast-deep-equal';
import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { isRecord, valueAt } from '@/lib/model/values';
import { JSON_OPTIONS } from '@/lib/parse/json-syntax';

/** A property or a list's item, with the comments and spaces that belong to it. */
interface Member {
  node: Node;
  value: unknown;
  /** From the line break before it, up to its value. */
  lead: string;
  /** What follows its comma on the same line. */
  trail: string;
}

const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;

const endOf = (node: Node): number => node.offset + node.length;
const plain = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

/** Parts what stands between two members into the first one's and the second one's. */
function splitGap(gap: string): { trail: string; lead: string; comma: boolean } {
  const comma = gap.replace(COMMENT, (comment) => ' '.repeat(comment.length)).indexOf(',');
  const rest = comma < 0 ? gap : gap.slice(0, comma) + gap.slice(comma + 1);
  const [trail = ''] = /^(?:\/\*[^]*?\*\/|[^\n])*(?=\n)/.exec(rest) ?? [];
  return { trail, lead: rest.slice(trail.length), comma: comma >= 0 };
}

/** For each new item, the old one that it is: the same value, then the same id or picture, then the same place. */
function matchItems(members: Member[], items: unknown[]): (Member | undefined)[] {
  const free = new Set(members);
  const nameOf = (value: unknown): unknown => valueAt(value, ['id']) ?? valueAt(value, ['src']);
  const tests = [
    (old: Member, index: number) => old === members[index] && isEqual(old.value, items[index]),
    (old: Member, index: number) => isEqual(old.value, items[index]),
    (old: Member, index: number) => nameOf(old.value) !== undefined && nameOf(old.value) === nameOf(items[index]),
    (old: Member, index: number) => old === members[index],
  ];
  const matches: (Member | undefined)[] = items.map(() => undefined);
  for (const test of tests) {
    for (const index of items.keys()) {
      matches[index] ??= [...free].find((old) => test(old, index));
      free.delete(matches[index] as Member);
    }
  }
  return matches;
}

export function patchJson(source: string, value: unknown): string {
  const step = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ';
  const fresh = (next: unknown, indent: string): string =>
    JSON.stringify(next, null, step).replaceAll('\n', `\n${indent}`);

  function print(node: Node, next: unknown, indent: string): string {
    if (isEqual(plain(node), next)) return source.slice(node.offset, endOf(node));
    const children = node.children ?? [];
    const size = Array.isArray(next) || isRecord(next) ? Object.keys(next).length : 0;
    if (!size || !children.length || Array.isArray(next) !== (node.type === 'array')) return fresh(next, indent);

    const edges = [node.offset + 1, ...children.flatMap((child) => [child.offset, endOf(child)]), endOf(node) - 1];
    const gaps = [...children, node].map((_, index) => splitGap(source.slice(edges[2 * index], edges[2 * index + 1])));
    const members = children.map((child, index): Member => {
      const own = child.type === 'property' ? (child.children?.[1] as Node) : child;
      const lead = gaps[index]?.lead + source.slice(child.offset, own.offset);
      return { node: own, value: plain(own), lead, trail: gaps[index + 1]?.trail ?? '' };
    });
    const [first, last] = [gaps[0], gaps.at(-1)];
    const inner = /\n([ \t]*)$/.exec(first?.lead ?? '')?.[1];

    const keys = children.map((child) => String(child.children?.[0]?.value));
    const parts: { key?: string; item: unknown; old?: Member }[] = Array.isArray(next)
      ? matchItems(members, next).map((old, index) => ({ item: next[index], old }))
      : Object.entries(next as object).map(([key, item]) => ({ key, item, old: members[keys.indexOf(key)] }));
    const printed = parts.map(({ key, item, old }, index) => {
      const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
      const space = index === 0 ? (first?.lead ?? '') : ' ';
      const comma = index < parts.length - 1 || last?.comma ? ',' : '';
      if (!old && inner === undefined) return space + name + JSON.stringify(item) + comma;
      if (!old) return `\n${inner}${name}${fresh(item, inner ?? '')}${comma}`;
      const lead = inner === undefined && !old.lead.includes('\n') ? space + old.lead.trimStart() : old.lead;
      return lead + print(old.node, item, inner ?? indent) + comma + old.trail;
    });
    return `${source[node.offset]}${first?.trail}${printed.join('')}${last?.lead}${source[endOf(node) - 1]}`;
  }

  const root = parseTree(source, [], JSON_OPTIONS);
  if (!root) return `${fresh(value, '')}\n`;
  return source.slice(0, root.offset) + print(root, value, '') + source.slice(endOf(root));
}
