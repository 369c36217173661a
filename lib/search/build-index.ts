import type { Catalogue } from '@/i18n/interface';
import type { Locale } from '@/i18n/locales';
import { getEverydayWords } from '@/i18n/search';
import { QUESTION_TOPIC, enquiryHref } from '@/lib/email/enquiry';
import type { Period } from '@/lib/format/days';
import { shownDays } from '@/lib/hotel/offer-days';
import { loadMessages } from '@/lib/messages/catalogue';
import type { PageId } from '@/lib/model/content-types';
import { postContent } from '@/lib/model/content-types/blog';
import { summerContent } from '@/lib/model/content-types/summer';
import { splitWordList, synonymsContent } from '@/lib/model/content-types/synonyms';
import type { Route } from '@/lib/model/routes';
import { getOffers } from '@/lib/offers';
import { pageName } from '@/lib/routing/links';
import { getRoutes, routeHref } from '@/lib/routing/routes';
import { find, getContent, getHotel, list } from '@/lib/source/content';
import { readPage } from './read-page';
import type { SearchIndex, Section, Wording } from './types';

/** How likely a page is to answer a question that it mentions. The others have 1. */
const PAGE_WEIGHTS: Partial<Record<PageId, number>> = {
  pricing: 0.95,
  home: 0.85,
  room: 0.85,
  rooms: 0.8,
  findRoom: 0.7,
  offer: 0.7,
  officialChannels: 0.7,
  sustainability: 0.7,
  gallery: 0.5,
  post: 0.45,
  team: 0.45,
  legalNotice: 0.45,
  kvkk: 0.35,
  cookiePolicy: 0.35,
};

const getWeight = ({ page }: Route): number => PAGE_WEIGHTS[page] ?? 1;

/** The days on which the search finds a page, where they are limited. */
function getPageDays({ page, slug }: Route): Period | undefined {
  const offer = page === 'offer' && getOffers().find(({ id }) => id === slug);
  if (offer) return shownDays(offer);
  const post = page === 'post' && list(postContent).find(({ id }) => id === slug);
  return post && post.date > getContent().today ? { from: post.date } : undefined;
}

/** Omits noindex pages, duplicates of another page, and offers that have ended. */
function listSearchedRoutes(): Route[] {
  const { today } = getContent();
  return getRoutes().filter(
    (route) => !route.noindex && !route.canonical && (getPageDays(route)?.until ?? today) >= today,
  );
}

/** A built-in page that starts with a heading is found by that section, which says more than the page's description. */
function chooseOpening({ page, slug, pageNumber }: Route, sections: Section[]): Section[] {
  const [opening, first, ...rest] = sections;
  // A list's further pages have its name, by which the first one is found.
  if (pageNumber) return sections.slice(1);
  const isReplaceable = !slug && page !== 'faq' && page !== 'home' && opening?.description !== undefined;
  return isReplaceable && first ? [{ ...first, opensPage: true }, ...rest] : sections;
}

function readRoute(locale: Locale, route: Route, html: string): Section[] {
  const summer = find(summerContent);
  const sections = readPage(html, {
    href: routeHref(locale, route.path),
    locale,
    name: route.page === 'home' ? pageName(locale, 'home') : undefined,
    fixedSummer: summer && !summer.guestsCanSwitch ? { from: summer.from, until: summer.until } : undefined,
  });
  const days = getPageDays(route);
  return chooseOpening(route, sections).map((section) => ({
    ...section,
    weight: getWeight(route) * (section.weight ?? 1),
    shownOn: days ? [days] : section.shownOn,
  }));
}

function getWording(locale: Locale): Wording {
  const everyday = getEverydayWords(locale);
  const ownLists = find(synonymsContent)?.groups.map((group, index) => [`own${index}`, group[locale] ?? '']) ?? [];
  const lists = [...Object.entries(everyday.topics), ...ownLists];
  return {
    topics: Object.fromEntries(lists.map(([topic, words = '']) => [topic, splitWordList(words)])),
    stopWords: splitWordList(everyday.stopWords),
  };
}

/** Builds a language's index from its rendered pages. `readHtml` is given a page's standard path. */
export async function buildSearchIndex(
  locale: Locale,
  readHtml: (path: string) => Promise<string>,
): Promise<SearchIndex> {
  // A section that several pages show is found on the most important of them. Posts and offers keep all their own.
  const unique = new Map<string, Section>();
  for (const route of listSearchedRoutes().toSorted((a, b) => getWeight(b) - getWeight(a))) {
    const owner = route.page === 'post' || route.page === 'offer' ? route.path : '';
    for (const section of readRoute(locale, route, await readHtml(route.path))) {
      const key = [section.title, section.text, owner].join();
      if (!unique.has(key)) unique.set(key, section);
    }
  }

  return {
    locale,
    sections: [...unique.values()],
    ...getWording(locale),
    timeZone: getHotel().timeZone,
    messages: { siteSearch: loadMessages(locale).siteSearch as Catalogue },
    askHref: enquiryHref(locale, QUESTION_TOPIC),
  };
}
