import type { Locale } from '@/i18n/locales';
import { formatDate } from '@/lib/format';
import { postKind } from '@/lib/model/kinds/blog';
import { getPhoto } from '@/lib/photos';
import { framed } from '@/lib/photos/responsive';
import type { Framed } from '@/lib/photos/types';
import { list } from '@/lib/source/content';
import { POSTS_PER_PAGE, type ListedPost } from './filter';
import { readArticle } from './posts';

/** The listing's HTML holds this many. Older ones are in a file, which is fetched when a guest asks for one of them. */
export const POSTS_IN_HTML = 3 * POSTS_PER_PAGE;

const FRAMES = {
  featured: ['(min-width: 992px) 59vw, 90vw', 16 / 9],
  other: ['(min-width: 992px) 24vw, (min-width: 768px) 36vw, 90vw', 4 / 3],
} as const;

/** All that the listing shows of a post. */
export interface Card extends ListedPost {
  /** The newest post's picture takes the column's whole width. */
  featured: boolean;
  title: string;
  summary: string;
  language: string;
  categoryName: string;
  date: string;
  dateText: string;
  picture: Framed;
}

/** The cards of the posts from `start` up to `end`, newest first. */
export function postCards(locale: Locale, start: number, end?: number): Card[] {
  return list(postKind)
    .slice(start, end)
    .map((post, index) => {
      const { href, title, summary, language, category } = readArticle(locale, post);
      const featured = start + index === 0;
      const [sizes, ratio] = featured ? FRAMES.featured : FRAMES.other;
      return {
        href,
        category: post.category,
        tags: post.tags,
        featured,
        title,
        summary,
        language,
        categoryName: category.name,
        date: post.date,
        dateText: formatDate(locale, post.date),
        picture: framed(getPhoto(post.photo), locale, sizes, ratio),
      };
    });
}

export function olderPostsHref(locale: Locale): string {
  return `/posts_${locale}.json`;
}
