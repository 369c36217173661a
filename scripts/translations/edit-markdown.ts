// Reads and writes the translatable parts of a Markdown file, and leaves every other line as it is.
import { isMap, isScalar, parseDocument, stringify, type Node } from 'yaml';
import type { FieldPath } from '@/lib/model/diagnostics';
import type { EntryText } from '@/lib/parse/entries';
import { FRONT_MATTER } from '@/lib/parse/front-matter';

/** A document as its translator sees it: "# Title" and the body, without the front matter. */
export function getDocumentText({ title, body }: EntryText): string {
  const text = body.trim();
  return title ? `# ${title}\n\n${text}` : text;
}

/** A YAML string on one line. Inside `{ … }` it is always quoted, because commas and brackets are syntax there. */
function toYamlString(text: string, isInBraces = false): string {
  return isInBraces || text.includes('\n') ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
}

/** Sets one string in the front matter. Its parent map must exist. */
export function setFrontMatterText(markdown: string, path: FieldPath, text: string): string {
  const [, opening = '', yaml = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const parent = parseDocument(yaml).getIn(path.slice(0, -1), true);
  if (!isMap<Node, Node>(parent)) throw new Error(`The front matter has no map for ${path.join('.')}.`);
  const splice = (start: number, end: number, replacement: string): string =>
    markdown.slice(0, opening.length + start) + replacement + markdown.slice(opening.length + end);
  const endOf = (node?: Node | null): number => yaml.slice(0, node?.range?.[1]).trimEnd().length;

  const key = String(path.at(-1));
  const value = toYamlString(text, parent.flow);
  const existing: unknown = parent.get(key, true);
  if (isScalar(existing)) {
    return existing.value === text ? markdown : splice(existing.range?.[0] ?? 0, endOf(existing), value);
  }

  const lastPair = parent.items.at(-1);
  const end = endOf(lastPair?.value);
  if (parent.flow) return splice(end, end, `, ${key}: ${value}`);
  const keyStart = lastPair?.key.range?.[0] ?? 0;
  const indent = ' '.repeat(keyStart - yaml.lastIndexOf('\n', keyStart) - 1);
  const lineEnd = yaml.indexOf('\n', end);
  return splice(lineEnd, lineEnd, `\n${indent}${key}: ${value}`);
}

/** The start of a new language's file. Like its source, it may have a title in its front matter and be a sample. */
export function createEmptyDocument({ title, sample }: EntryText): string {
  const yaml = (title ? 'title: ""\n' : '') + (sample ? 'sample: true\n' : '');
  return yaml ? `---\n${yaml}---\n\n` : '';
}

/** The reverse of `getDocumentText`. The file keeps its front matter. */
export function setDocumentText(markdown: string, text: string): string {
  const [frontMatter = '', , yaml = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const [blankLines = ''] = /^\s*\n/.exec(markdown.slice(frontMatter.length)) ?? [];
  const head = frontMatter + blankLines;
  if (!parseDocument(yaml).has('title')) return `${head}${text}\n`;
  const [heading = '', ...lines] = text.split('\n');
  return `${setFrontMatterText(head, ['title'], heading.slice(1).trim())}${lines.join('\n').trim()}\n`;
}
