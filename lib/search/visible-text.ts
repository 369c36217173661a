// Reads the text that a guest sees in an element of a rendered page.
import { HTMLElement, TextNode, type Node } from 'node-html-parser';
import { CELL_BREAK, COLUMN_MARK } from './types';

const CONTROL_TAGS = ['NAV', 'FORM', 'FIELDSET', 'BUTTON', 'LABEL', 'DIALOG', 'SCRIPT', 'STYLE', 'NOSCRIPT', 'SVG'];
/** What is not worth printing is a control, or a teaser of another page. */
const SKIPPED_CLASSES = ['no-print', 'js-only', 'no-js-only', 'visually-hidden', 'button', 'link', 'number'];
const INLINE_TAGS = ['A', 'ABBR', 'B', 'BDI', 'CODE', 'EM', 'I', 'MARK', 'S', 'SPAN', 'STRONG', 'SUB', 'SUP', 'TIME'];

export function isSkipped(element: HTMLElement): boolean {
  const { hidden, role, 'aria-hidden': ariaHidden, ...attributes } = element.attributes;
  const isDated = 'data-show-on' in attributes || 'data-hide-on' in attributes;
  return (
    CONTROL_TAGS.includes(element.tagName) ||
    SKIPPED_CLASSES.some((name) => element.classList.contains(name)) ||
    'data-no-search' in attributes ||
    (hidden !== undefined && !isDated) ||
    ariaHidden === 'true' ||
    role === 'status'
  );
}

export function isInline({ tagName, classList }: HTMLElement): boolean {
  return INLINE_TAGS.includes(tagName) && !classList.contains('small') && !classList.contains('label');
}

function collectText(node: Node): string {
  if (node instanceof TextNode) return node.text.replace(/[\t\n\r\v]/g, ' ');
  if (!(node instanceof HTMLElement) || isSkipped(node)) return '';
  const text = node.childNodes.map(collectText).join('');
  if (!isInline(node)) return CELL_BREAK + text + CELL_BREAK;
  // Links with nothing between them are kept apart by CSS.
  return node.tagName === 'A' && node.nextSibling instanceof HTMLElement ? text + CELL_BREAK : text;
}

/** The visible text of each block among these nodes. */
export function readCells(nodes: Node[]): string[] {
  const cells = nodes.map(collectText).join('').split(CELL_BREAK);
  return cells.map((cell) => cell.replaceAll('\u00ad', '').replace(/ +/g, ' ').trim()).filter(Boolean);
}

/** The cells of a table's row. Each value after the first has the heading of its column. */
export function readTableRow(row: HTMLElement): string[] {
  const headings = row.parentNode?.tagName === 'TBODY' ? row.closest('table')?.querySelector('thead tr')?.children : [];
  const hasColumns = headings?.length === row.children.length;
  return row.children.flatMap((cell, index) => {
    const [first, ...rest] = readCells([cell]);
    const [heading] = hasColumns && index > 0 ? readCells(headings.slice(index, index + 1)) : [];
    if (!first) return [];
    return [heading ? first + COLUMN_MARK + heading : first, ...rest];
  });
}

/** A full stop after a number or a short abbreviation, as in "1. März" or "z. B.", does not end a sentence. */
export function splitSentences(text: string, segmenter: Intl.Segmenter): string[] {
  const sentences: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    const isUnfinished = /(^|\s)(\d{1,2}|\p{L}{1,2}|inkl|zzgl|bzw)\.\s*$/u.test(sentences.at(-1) ?? '');
    sentences.push(isUnfinished ? sentences.pop() + segment : segment);
  }
  return sentences.map((sentence) => sentence.trim());
}
