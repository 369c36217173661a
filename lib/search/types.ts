import type { Catalogue } from '@/i18n/interface';
import type { Period } from '@/lib/format/days';

/** Separates the lines of a section's text. A line is a sentence, a list item, or a row of a table or of facts. */
export const LINE_BREAK = '\n';
/** Separates the cells of a row, such as a name, its hours and a note. */
export const CELL_BREAK = '\t';

/** In a table's cell, it separates the value from its column's heading, which results show but do not search. */
export const COLUMN_MARK = '\v';

export function withoutColumns(line: string): string {
  return line.replace(/\v[^\t\n]*/g, '');
}

/** A part of a page, from one heading to the next. */
export interface Section {
  /** The page, with the nearest anchor. */
  href: string;
  /** The page's name. */
  page: string;
  title: string;
  /** The word or two above the title. It often names the topic, where the title sets a mood. */
  label?: string;
  /** The title of the section that contains this one. */
  within?: string;
  text: string;
  /** For a page that opens without a text. Results show it, but do not search it. */
  description?: string;
  /** It opens a page that has no text of its own, so the page's name counts as its title too. */
  opensPage?: boolean;
  /** How likely it is to answer a question. The default is 1. */
  weight?: number;
  shownOn?: Period[];
  hiddenOn?: Period[];
}

/** The words in which guests ask. */
export interface Wording {
  /** By topic, the words and phrases that mean it. */
  topics: Record<string, string[]>;
  /** Words that say nothing about what a guest is looking for. */
  stopWords: string[];
}

/** One language's file, which the browser loads when the search is first opened. */
export interface SearchIndex extends Wording {
  locale: string;
  sections: Section[];
  timeZone: string;
  /** The compiled messages of the results, which would otherwise be in every page. */
  messages: Catalogue;
  /** The contact form, for a question that the site does not answer. */
  askHref: string;
}

export interface ExcerptSegment {
  text: string;
  isMatch: boolean;
}

export interface SearchResult {
  section: Section;
  /** The passage that answers. */
  getExcerpt(): ExcerptSegment[];
  /** The section's URL, with a text fragment that scrolls to the passage. */
  href: string;
}

export function searchIndexHref(locale: string): string {
  return `/search_${locale}.json`;
}
