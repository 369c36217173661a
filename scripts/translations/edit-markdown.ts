import { isMap, isScalar, parseDocument, stringify, type Node } from 'yaml';
import type { KeyPath } from '@/lib/model/problems';
import type { EntryText } from '@/lib/parse/entries';
import { FRONT_MATTER } from '@/lib/parse/front-matter';

/** A Markdown text as its translator sees it: "# Title" and the body, without facts or the sample mark. */
export function wholeText({ title, body }: EntryText): string {
  const text = body.trim();
  return title ? `# ${title}\n\n${text}` : text;
}

function scalar(text: string, inFlow = false): string {
  return inFlow || text.includes('\n') ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
}

/** Sets one text in the front matter, in a group that is there. Every other line stays as it is. */
export function setFrontMatterText(markdown: string, path: KeyPath, text: string): string {
  const [, opening = '', yaml = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const group = parseDocument(yaml).getIn(path.slice(0, -1), true);
  if (!isMap<Node, Node>(group)) throw new Error(`The front matter has no group for ${path.join('.')}.`);
  const splice = (from: number, to: number, written: string): string =>
    markdown.slice(0, opening.length + from) + written + markdown.slice(opening.length + to);
  const endOf = (node?: Node | null): number => yaml.slice(0, node?.range?.[1]).trimEnd().length;

  const [key, written] = [String(path.at(-1)), scalar(text, group.flow)];
  const old: unknown = group.get(key, true);
  if (isScalar(old)) return old.value === text ? markdown : splice(old.range?.[0] ?? 0, endOf(old), written);
  const last = group.items.at(-1);
  const end = endOf(last?.value);
  if (group.flow) return splice(end, end, `, ${key}: ${written}`);
  const [start = 0] = last?.key.range ?? [];
  const lineEnd = yaml.indexOf('\n', end);
  return splice(lineEnd, lineEnd, `\n${' '.repeat(start - yaml.lastIndexOf('\n', start) - 1)}${key}: ${written}`);
}

/** How a language's new file begins: like its source, and still a sample if that is one. */
export function emptyLike({ title, sample }: EntryText): string {
  const facts = [title && 'title: ""\n', sample && 'sample: true\n'].filter(Boolean).join('');
  return facts && `---\n${facts}---\n\n`;
}

/** Puts a text that begins with "# Title" into a file, which keeps its facts and its sample mark. */
export function setWholeText(markdown: string, text: string): string {
  const [facts = '', , yaml = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const [space = ''] = /^\s*\n/.exec(markdown.slice(facts.length)) ?? [];
  const head = facts + space;
  if (!parseDocument(yaml).has('title')) return `${head}${text}\n`;
  const [title = '', ...lines] = text.split('\n');
  return `${setFrontMatterText(head, ['title'], title.slice(1).trim())}${lines.join('\n').trim()}\n`;
}
