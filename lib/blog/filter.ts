import { POSTS_PER_PAGE } from '@/lib/model/limits';

/** What filtering needs to know of a post. */
export interface ListedPost {
  href: string;
  category: string;
  tags: string[];
}

/** The query parameters of the listing. */
export interface Filter {
  q: string;
  category: string | null;
  tag: string | null;
  page: number;
}

export interface Listing<T> {
  posts: T[];
  total: number;
  page: number;
  pages: number;
}

export function readFilter(query: URLSearchParams = new URLSearchParams()): Filter {
  const page = Number(query.get('page'));
  return {
    q: query.get('q') ?? '',
    category: query.get('category') || null,
    tag: query.get('tag') || null,
    page: Number.isInteger(page) && page > 0 ? page : 1,
  };
}

/** As query parameters; null for a default. */
export function filterParams({ q, category, tag, page }: Filter): Record<keyof Filter, string | null> {
  return { q: q || null, category, tag, page: page > 1 ? String(page) : null };
}

export function filterHref(blogHref: string, filter: Partial<Filter>): string {
  const params = Object.entries(filterParams({ ...readFilter(), ...filter }));
  const query = new URLSearchParams(params.filter((entry): entry is [string, string] => entry[1] !== null)).toString();
  return query ? `${blogHref}?${query}` : blogHref;
}

/** One page of the posts in the chosen category and tag. A page past the end is the last one. */
export function listPosts<T extends ListedPost>(all: T[], { category, tag, page: requestedPage }: Filter): Listing<T> {
  const found = all.filter(
    (post) => (category === null || post.category === category) && (tag === null || post.tags.includes(tag)),
  );
  const pages = Math.max(1, Math.ceil(found.length / POSTS_PER_PAGE));
  const page = Math.min(requestedPage, pages);
  return { posts: found.slice((page - 1) * POSTS_PER_PAGE, page * POSTS_PER_PAGE), total: found.length, page, pages };
}
