// React's payload repeats all of a page's HTML. Where an element's content has no client component, the content is
// left out here. The early script copies it back from the page as a string, which React does not have to hydrate.
import { STATIC_ATTRIBUTE } from '@/lib/browser/page-loading';
import { formatRow, parseRows, type Row } from './rows';
import { createStaticRenderer, isElement, type PayloadElement } from './static-markup';

/** For shorter content, the attribute and the placeholder would cost more than they save. */
const MIN_HTML_LENGTH = 100;

/** Any reference to a row, whatever its type. A text that only looks like one keeps a row, which is harmless. */
const ROW_REFERENCES = /"\$[A-Z@]?([\da-f]+)[":]/g;

interface Page {
  html: string;
  payload: string;
}

/** The position of the `>` that ends the start tag of an element with exactly this content, or -1. */
function findElement(html: string, tag: string, content: string): number {
  const wanted = `>${content}</${tag}>`;
  for (let end = html.indexOf(wanted); end >= 0; end = html.indexOf(wanted, end + 1)) {
    const startTag = html.slice(html.lastIndexOf('<', end), end);
    if (startTag.split(' ', 1)[0] === `<${tag}`) return end;
  }
  return -1;
}

/** Writes the rows that the root still leads to, and the imports. The HTML already has the preloads that it needs. */
function formatUsedRows(rows: Row[]): string {
  const lines = rows.map((row) => ({ ...row, text: formatRow(row) }));
  const usedIds = new Set(['0', ...rows.filter(({ id, raw }) => id && raw).map(({ id }) => id)]);
  // The loop also visits the ids that are added to the set while it runs.
  for (const usedId of usedIds) {
    for (const { text } of lines.filter(({ id }) => id === usedId)) {
      for (const [, id = ''] of text.matchAll(ROW_REFERENCES)) usedIds.add(id);
    }
  }
  return lines.map(({ id, text }) => (usedIds.has(id) ? text : '')).join('');
}

/** `html` is the page without its payload. Content that the HTML does not have word for word stays in the payload. */
export function shrinkPayload({ html, payload }: Page): Page {
  const rows = parseRows(payload);
  const renderContent = createStaticRenderer(rows, payload);
  // With scripts on, a browser makes no elements of what is in <noscript>.
  const searchable = html.replace(/<noscript>.*?<\/noscript>/gs, (noscript) => ' '.repeat(noscript.length));
  /** The number of each element whose content is left out, by its position in the HTML. */
  const numbers = new Map<number, number>();
  const replacements: [props: PayloadElement[3], number: number][] = [];

  function leaveOutContent(element: PayloadElement): boolean {
    const [, tag, , props] = element;
    const content = renderContent(element) ?? '';
    const position = content.length < MIN_HTML_LENGTH ? -1 : findElement(searchable, tag, content);
    if (position < 0) return false;
    const number = numbers.get(position) ?? numbers.size;
    numbers.set(position, number);
    replacements.push([props, number]);
    return true;
  }

  const visitedIds = new Set<string>();
  function visit(value: unknown): void {
    if (typeof value === 'string') visitRow(/^\$[LQ@]?([\da-f]+)$/.exec(value)?.[1]);
    else if (isElement(value) && leaveOutContent(value)) return;
    else if (typeof value === 'object' && value !== null) Object.values(value).forEach(visit);
  }
  function visitRow(id: string | undefined): void {
    if (id === undefined || visitedIds.has(id)) return;
    visitedIds.add(id);
    visit(rows.find((row) => row.id === id)?.value);
  }
  visitRow('0');

  for (const [props, number] of replacements) {
    delete props.children;
    props.dangerouslySetInnerHTML = { __static: number };
  }
  let marked = '';
  let copied = 0;
  for (const [position, number] of [...numbers].sort(([a], [b]) => a - b)) {
    marked += `${html.slice(copied, position)} ${STATIC_ATTRIBUTE}="${number}"`;
    copied = position;
  }
  return { html: marked + html.slice(copied), payload: formatUsedRows(rows) };
}
