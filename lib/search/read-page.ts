// Splits a rendered page into sections, so that the search finds exactly what a guest sees.
import { HTMLElement, parse, type Node } from 'node-html-parser';
import type { Period } from '@/lib/format/days';
import { CELL_BREAK, LINE_BREAK, type Section } from './types';
import { isInline, isSkipped, readCells, readTableRow, splitSentences } from './visible-text';

const HEADING_LEVELS: Partial<Record<string, number>> = { H1: 1, H2: 2, H3: 3, H4: 4, CAPTION: 4, SUMMARY: 5 };
/** A heading inside one of these reaches only to its end. */
const SCOPE_TAGS = ['SECTION', 'ARTICLE', 'LI', 'DETAILS', 'TABLE'];
/** What a guest says in a review is not the hotel's answer. */
const QUOTE_WEIGHT = 0.5;

interface Heading {
  title: string;
  label?: string;
  level: number;
  anchor?: string;
  parent?: Heading;
}

/** What an element passes on to everything inside it. */
type Surroundings = Pick<Section, 'shownOn' | 'hiddenOn' | 'weight'> & { anchor?: string };

export interface PageOptions {
  href: string;
  locale: string;
  /** The default is the page's main heading. */
  name?: string;
  /** The summer's days, if guests cannot switch to the other season. */
  fixedSummer?: Period;
}

function getHeadingLevel(element?: HTMLElement | null): number | undefined {
  return element?.getAttribute('role') === 'heading' ? 1 : HEADING_LEVELS[element?.tagName ?? ''];
}

function isLabelOfHeading(element: HTMLElement): boolean {
  if (element.tagName !== 'P' || !getHeadingLevel(element.nextElementSibling)) return false;
  return element.classList.contains('label') || element.querySelector('.label') !== null;
}

/** The cells of a row stay together, so that a price or a time keeps its name. */
function isRow(element: HTMLElement): boolean {
  const { tagName, parentNode } = element;
  if (tagName === 'LI') return element.querySelector('h2, h3, h4, li, dl, figure') === null;
  return tagName === 'P' || parentNode?.tagName === 'DL';
}

function readHeading(element: HTMLElement): Pick<Heading, 'title' | 'label'> {
  const previous = element.previousElementSibling;
  const cells = readCells([element]);
  if (cells.length > 1 && element.querySelector('.label')) return { label: cells[0], title: cells.slice(1).join(' ') };
  const label = previous && isLabelOfHeading(previous) ? readCells([previous]).join(' ') : undefined;
  return { label: label || undefined, title: cells.join(' ') };
}

function enter(element: HTMLElement, outer: Surroundings, fixedSummer?: Period): Surroundings {
  const { id, 'data-show-on': showOn, 'data-hide-on': hideOn, 'data-only-in': season } = element.attributes;
  const inner = { ...outer };
  // React's own ids change with every edit of the page.
  if (id && !id.startsWith('_R_')) inner.anchor = id;
  if (showOn) inner.shownOn = JSON.parse(showOn);
  if (hideOn) inner.hiddenOn = JSON.parse(hideOn);
  if (fixedSummer && season) inner[season === 'summer' ? 'shownOn' : 'hiddenOn'] = [fixedSummer];
  if (element.tagName === 'FIGURE' && element.querySelector('blockquote')) inner.weight = QUOTE_WEIGHT;
  return inner;
}

/** The page's sections in their order. The first stands for the page as a whole. */
export function readPage(html: string, { href, locale, name, fixedSummer }: PageOptions): Section[] {
  const root = parse(html);
  const main = root.querySelector('main');
  if (!main) throw new Error(`The page ${href} has no <main> to search.`);
  const page = name ?? readCells(main.querySelectorAll('h1')).join(' ');
  const segmenter = new Intl.Segmenter(locale, { granularity: 'sentence' });
  const sections = new Map<string, Section>();
  let heading: Heading = { title: page, level: 1 };

  /** Text under one heading is split where it is shown on other days. */
  function addLines(lines: string[], { anchor, ...conditions }: Surroundings): void {
    const { title, label, parent } = heading;
    const within = parent && parent.level > 1 ? parent.title : undefined;
    const target = heading.level > 1 ? heading.anchor : anchor;
    const section = { href: `${href}#${target ?? 'main'}`, page, title, label, within, ...conditions };
    const key = JSON.stringify(section);
    sections.set(key, { ...section, text: [sections.get(key)?.text, ...lines].filter(Boolean).join(LINE_BREAK) });
  }

  function addRow([first, ...rest]: string[], surroundings: Surroundings): void {
    if (!first) return;
    addLines(rest.length > 0 ? [[first, ...rest].join(CELL_BREAK)] : splitSentences(first, segmenter), surroundings);
  }

  function startSection(element: HTMLElement, level: number, surroundings: Surroundings): void {
    let parent: Heading | undefined = heading;
    while (parent && parent.level >= level) parent = parent.parent;
    heading = { ...readHeading(element), level, parent, anchor: surroundings.anchor };
    if (level > 1) addLines([], surroundings);
  }

  function visitChildren({ childNodes }: HTMLElement, surroundings: Surroundings): void {
    let inlineRun: Node[] = [];
    for (const child of childNodes) {
      if (child instanceof HTMLElement && (!isInline(child) || child.querySelector('h2, h3, h4, p, div'))) {
        addRow(readCells(inlineRun), surroundings);
        inlineRun = [];
        visit(child, surroundings);
      } else inlineRun.push(child);
    }
    addRow(readCells(inlineRun), surroundings);
  }

  function visit(element: HTMLElement, outer: Surroundings): void {
    if (isSkipped(element) || isLabelOfHeading(element)) return;
    const surroundings = enter(element, outer, fixedSummer);
    const level = getHeadingLevel(element);
    const outerHeading = heading;
    if (level) startSection(element, level, surroundings);
    else if (element.tagName === 'TR') addRow(readTableRow(element), surroundings);
    else if (isRow(element)) addRow(readCells([element]), surroundings);
    else visitChildren(element, surroundings);
    if (SCOPE_TAGS.includes(element.tagName)) heading = outerHeading;
  }

  visitChildren(main, {});

  // A heading without text is worth finding above a webcam or a gallery, but not if it only groups other headings.
  const all = [...sections.values()];
  const usedTitles = new Set(all.flatMap(({ title, within, text }) => [within, text && title]));
  const found = all.filter(({ title, text }) => text || !usedTitles.has(title));
  const opening = found.find(({ title }) => title === page);
  const description = root.querySelector('meta[name=description]')?.getAttribute('content') ?? '';
  return [opening ?? { href, page, title: page, text: '', description }, ...found.filter((other) => other !== opening)];
}
