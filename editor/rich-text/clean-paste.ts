// Tidies HTML from Word, Google Docs and web pages. The editor's schema then drops every style, span and picture.
import { parseWebUrl } from '@/lib/parse/urls';
import { convertWordLists } from './word-lists';

const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const BLOCKS = `p, div, ul, ol, li, table, blockquote, ${HEADINGS}`;
const INVISIBLE = 'style, script, img, svg, button, [hidden], [style*="display:none"], [style*="display: none"]';

const findAll = <T extends Element = HTMLElement>(root: Element, selector: string): T[] => [
  ...root.querySelectorAll<T>(selector),
];
const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);

function cleanSpaces(text: string): string {
  return text.replaceAll('\u00a0', ' ').replace(/[\u00ad\u200b\ufeff]/g, '');
}

function cleanTextNodes(body: HTMLElement): void {
  const walker = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) walker.currentNode.nodeValue = cleanSpaces(walker.currentNode.nodeValue ?? '');
}

/** A text has two levels of heading, and must begin with the higher one. */
function renumberHeadings(body: HTMLElement): void {
  let highest = Infinity;
  for (const heading of findAll(body, HEADINGS)) {
    const level = Number(heading.tagName.slice(1));
    highest = Math.min(highest, level);
    const replacement = body.ownerDocument.createElement(level === highest ? 'h2' : 'h3');
    for (const lineBreak of findAll(heading, 'br')) lineBreak.replaceWith(' ');
    replacement.textContent = heading.textContent;
    heading.replaceWith(replacement);
  }
}

/** Links within the copied document lead nowhere here, and Google wraps the others in a redirect. */
function cleanLink(link: HTMLElement): void {
  const href = link.getAttribute('href') ?? '';
  const url = parseWebUrl(href);
  const wrapped = url?.hostname === 'www.google.com' && url.pathname === '/url' && url.searchParams.get('q');
  if (wrapped) link.setAttribute('href', wrapped);
  if (/^[#/]/.test(href)) unwrap(link);
  for (const name of ['class', 'target', 'rel', 'title']) link.removeAttribute(name);
}

/** A Markdown cell has one paragraph, so each block in it becomes a line. */
function flattenCell(cell: HTMLElement): void {
  const blocks = findAll(cell, BLOCKS);
  const lines = blocks.filter((block) => !block.querySelector(BLOCKS));
  for (const line of lines.slice(1)) line.before(cell.ownerDocument.createElement('br'));
  blocks.forEach(unwrap);
}

/** Markdown has no merged cells, so empty cells fill the space that one covered. */
function splitMergedCells({ rows }: HTMLTableElement): void {
  for (const [rowIndex, row] of [...rows].entries()) {
    for (let column = 0; column < row.cells.length; column++) {
      const cell = row.cells[column] as HTMLTableCellElement;
      const { colSpan, rowSpan } = cell;
      cell.removeAttribute('colspan');
      cell.removeAttribute('rowspan');
      if (colSpan > 1) Object.assign(row.insertCell(column + 1), { colSpan: colSpan - 1, rowSpan });
      const below = rowSpan > 1 ? rows[rowIndex + 1] : undefined;
      if (below) below.insertCell(Math.min(column, below.cells.length)).rowSpan = rowSpan - 1;
    }
  }
}

/** E-mails and old pages use tables for their layout. Such a table has one column, or other tables inside it. */
function cleanTable(table: HTMLTableElement): void {
  const cells = [...table.rows].flatMap((row) => [...row.cells]);
  if (table.querySelector('table') || cells.length <= table.rows.length) {
    const blocks = cells.map((cell) => {
      const block = table.ownerDocument.createElement('div');
      block.append(...cell.childNodes);
      return block;
    });
    return table.replaceWith(...blocks);
  }
  cells.forEach(flattenCell);
  splitMergedCells(table);
}

function removeEmptyLines(body: HTMLElement): void {
  for (const block of findAll(body, BLOCKS)) if (!block.textContent?.trim()) block.remove();
  for (const lineBreak of findAll(body, 'br')) {
    const hasText = [...(lineBreak.parentNode?.childNodes ?? [])].some(
      (sibling) =>
        sibling.textContent?.trim() &&
        !(sibling instanceof Element && (sibling.matches(BLOCKS) || sibling.querySelector(BLOCKS))),
    );
    if (!hasText && lineBreak.parentElement?.querySelector(BLOCKS)) lineBreak.remove();
  }
}

export function cleanPastedHtml(html: string): string {
  // What was copied in the editor itself is clean, and may contain photos and placeholders.
  if (html.includes('data-pm-slice')) return html;
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const element of findAll(body, INVISIBLE)) element.remove();
  // Google Docs wraps everything in a <b> that is not bold.
  findAll(body, 'b[id^="docs-internal-guid"]').forEach(unwrap);
  cleanTextNodes(body);
  convertWordLists(body);
  removeEmptyLines(body);
  findAll<HTMLTableElement>(body, 'table').forEach(cleanTable);
  renumberHeadings(body);
  findAll(body, 'a').forEach(cleanLink);
  // This style would make the editor keep the line ends and the runs of spaces in the HTML.
  for (const element of findAll(body, '[style*="white-space"]')) element.style.removeProperty('white-space');
  return body.innerHTML;
}

export const cleanPastedText = cleanSpaces;
