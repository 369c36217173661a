import { isWithin, type Period } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';
import { buildExcerpt } from './excerpt';
import { indexSection, type IndexedSection } from './indexed-section';
import { loadLanguage, type Entry } from './language';
import { createQueryReader } from './query';
import { rank, type Hit } from './ranking';
import { linkToLine } from './text-fragment';
import { LINE_BREAK, type SearchIndex, type SearchResult, type Section } from './types';

/** A result with less than this share of the best one's score is noise. */
const MIN_SCORE_SHARE = 0.12;
/** A line of this length that several pages have is one answer. A shorter one, such as "Balcony", is a fact of each. */
const SAME_ANSWER_LENGTH = 50;
/** Indexing pauses after this long, so that the page stays responsive while the guest types. */
const SLICE_MS = 30;

export interface SearchEngine {
  /** The sections that answer best. Undefined if the query contains no word. */
  findAnswers(query: string): SearchResult[] | undefined;
  /** The URLs of all the sections that have every word of the query, the best first. */
  findAll(query: string): string[] | undefined;
}

function isShownOn(day: string, { shownOn, hiddenOn = [] }: Section): boolean {
  const includesDay = (periods: Period[]): boolean => periods.some((period) => isWithin(day, period));
  return (!shownOn || includesDay(shownOn)) && !includesDay(hiddenOn);
}

/** One section for each page whose URL starts with the prefix, with all that page's text. */
export function mergePages(sections: Section[], prefix: string): Section[] {
  const pages = new Map<string, Section>();
  for (const section of sections.filter(({ href }) => href.startsWith(prefix))) {
    const href = section.href.replace(/#.*/, '');
    const page = pages.get(href) ?? { ...section, href, text: '' };
    pages.set(href, { ...page, text: [page.text, section.title, section.text].join(LINE_BREAK) });
  }
  return [...pages.values()];
}

function chooseAnswers(hits: Hit[]): Hit[] {
  const shownAnswers = new Set<string>();
  return hits.filter(({ indexed, lineIndex, score }) => {
    const line = indexed.lines[lineIndex]?.text ?? '';
    const { href, page, title } = indexed.section;
    const answer = line.length >= SAME_ANSWER_LENGTH ? line : [page, line || title].join();
    // A section's dated text is a section of its own, with the same place.
    const place = [href, title].join();
    const isRepeated = shownAnswers.has(answer) || shownAnswers.has(place);
    shownAnswers.add(answer).add(place);
    return !isRepeated && score >= (hits[0]?.score ?? 0) * MIN_SCORE_SHARE;
  });
}

export async function createSearch(index: Omit<SearchIndex, 'messages' | 'askHref'>): Promise<SearchEngine> {
  const language = await loadLanguage(index.locale, index);
  const siteWords = new Set<Entry>();
  const sections: IndexedSection[] = [];
  let sliceStart = performance.now();
  for (const section of index.sections) {
    sections.push(indexSection(section, language, siteWords));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceStart = performance.now();
  }
  const readQuery = createQueryReader(language, [...siteWords]);

  /** An offer or a snow report may end between two builds, or while the page is open. */
  function listShownSections(): IndexedSection[] {
    const today = hotelTime(index.timeZone).date;
    return sections.filter(({ section }) => isShownOn(today, section));
  }

  return {
    findAnswers(query) {
      const concepts = readQuery(query);
      if (concepts.length === 0) return undefined;
      return chooseAnswers(rank(listShownSections(), concepts)).map((hit) => ({
        section: hit.indexed.section,
        getExcerpt: () => buildExcerpt(hit, concepts, language),
        href: linkToLine(hit.indexed.section, hit.lineIndex),
      }));
    },
    findAll(query) {
      const concepts = readQuery(query);
      if (concepts.length === 0) return undefined;
      return rank(listShownSections(), concepts, true).map(({ indexed }) => indexed.section.href);
    },
  };
}
