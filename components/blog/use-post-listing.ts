import { useLocale } from 'next-intl';
import { useDeferredValue, useMemo } from 'react';
import { useAsyncValue } from '@/components/ui/use-async-value';
import { useMinute } from '@/components/ui/use-minute';
import type { Card } from '@/lib/blog/cards';
import { listPosts, type Filter, type Listing } from '@/lib/blog/filter';
import { fetchJson } from '@/lib/browser/fetch-json';
import { hotelTime } from '@/lib/format/hotel-time';
import { loadPageSearch } from '@/lib/search/load';

/** What one of the blog's pages knows from its HTML. */
export interface BlogPage {
  cards: Card[];
  pageNumber: number;
  pageCount: number;
  /** How many posts each category has on the other pages. */
  otherCounts: Record<string, number>;
  /** The file with every post's card, if there are other pages. */
  indexHref?: string;
  /** The prefix of every post's URL, which limits the site's search to posts. */
  postsHref: string;
  /** Set where the build contains tomorrow's posts, which are listed from that day on, by the hotel's clock. */
  upcoming?: { from: string; timeZone: string };
}

export interface PostListing extends Listing<Card> {
  state: 'loading' | 'failed' | 'ready';
  /** How many posts have this category or tag. During a search, only its results count. */
  countPosts(kind: 'category' | 'tag', id: string): number;
}

/** The page's own posts or, for a search, a filter or `?page=`, the matches among all posts. */
export function usePostListing(blogPage: BlogPage, filter: Filter): PostListing {
  const { cards, pageNumber, pageCount, otherCounts, indexHref, postsHref, upcoming } = blogPage;
  const now = useMinute();
  const hidesUpcoming = upcoming && (!now || hotelTime(upcoming.timeZone, now).date < upcoming.from);
  const isListed = ({ date }: Card): boolean => !hidesUpcoming || date < upcoming.from;

  const isSearching = filter.q.trim() !== '';
  const hasQuery = isSearching || filter.category !== null || filter.tag !== null || filter.page > 1;
  const loadIndex = hasQuery && indexHref ? () => fetchJson<Card[]>(indexHref) : undefined;
  const index = useAsyncValue(loadIndex, JSON.stringify(filter));
  const locale = useLocale();
  const search = useAsyncValue(isSearching ? () => loadPageSearch(locale, postsHref) : undefined, filter.q);
  const query = useDeferredValue(filter.q);
  const foundHrefs = useMemo(() => search.value?.findAll(query), [search.value, query]);

  const known = (index.value ?? cards).filter(isListed);
  const found = foundHrefs?.flatMap((href) => known.filter((post) => post.href === href)) ?? known;

  function countPosts(kind: 'category' | 'tag', id: string): number {
    if (kind === 'tag') return found.filter((post) => post.tags.includes(id)).length;
    const notLoaded = index.value ? 0 : (otherCounts[id] ?? 0);
    return found.filter((post) => post.category === id).length + notLoaded;
  }

  if (!hasQuery) {
    const posts = cards.filter(isListed);
    const total = Object.values(otherCounts).reduce((sum, count) => sum + count, posts.length);
    return { state: 'ready', posts, total, page: pageNumber, pages: pageCount, countPosts };
  }
  const searchState = isSearching ? search.state : 'ready';
  return { ...listPosts(found, filter), state: loadIndex && !index.value ? index.state : searchState, countPosts };
}
