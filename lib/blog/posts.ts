import type { BlogPosting } from 'schema-dts';
import type { Locale } from '@/i18n/locales';
import { startOfDay } from '@/lib/format/hotel-time';
import { readMarkdown, type Text } from '@/lib/messages/markdown';
import { localize } from '@/lib/messages/translator';
import { blogContent, latestPost, postContent, type Post } from '@/lib/model/content-types/blog';
import { inlineText, plainText } from '@/lib/parse/markdown-tree';
import { pageHref } from '@/lib/routing/routes';
import type { PageDetails } from '@/lib/seo/describe-page';
import { hotelReference, photoUrl } from '@/lib/seo/structured-data';
import { absoluteUrl } from '@/lib/seo/urls';
import { get, getContent, getHotel, list } from '@/lib/source/content';

const WORDS_PER_MINUTE = 180;
const MOST_POPULAR = 3;

export interface Topic {
  id: string;
  name: string;
}

/** A post in one language. */
export interface Article extends Text {
  post: Post;
  href: string;
  summary: string;
  category: Topic;
  tags: Topic[];
  minutes: number;
}

function getTopic(locale: Locale, kind: 'categories' | 'tags', id: string): Topic {
  return { id, name: localize(locale, get(blogContent)[kind].find((entry) => entry.id === id)?.name) ?? id };
}

export function readArticle(locale: Locale, post: Post): Article {
  const text = readMarkdown(postContent, post.id, locale);
  const summary = inlineText(text.lead);
  return {
    ...text,
    post,
    href: pageHref(locale, 'post', post.id),
    summary,
    category: getTopic(locale, 'categories', post.category),
    tags: [...new Set(post.tags)].map((tag) => getTopic(locale, 'tags', tag)),
    minutes: Math.ceil(`${summary} ${plainText(text.blocks)}`.split(/\s+/).length / WORDS_PER_MINUTE),
  };
}

/** A build contains tomorrow's posts, and nothing may link to them before midnight at the hotel. */
export function isUpcoming({ date }: Post): boolean {
  return date > getContent().today;
}

/** The post of that id, or the newest without one. */
export function getArticle(locale: Locale, id?: string): Article {
  const post = id === undefined ? latestPost(getContent()) : list(postContent).find((entry) => entry.id === id);
  if (!post) throw new Error(`There is no post "${id}".`);
  return readArticle(locale, post);
}

/** The categories or tags that at least one post uses, in the language's alphabetical order. */
export function getTopics(locale: Locale, kind: 'categories' | 'tags'): Topic[] {
  const uses = list(postContent).flatMap((post) => (kind === 'tags' ? post.tags : [post.category]));
  return [...new Set(uses)]
    .map((id) => getTopic(locale, kind, id))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}

/** The posts that the hotel has marked as popular, filled up with the newest others. */
export function popularPosts(exceptId?: string): Post[] {
  return list(postContent)
    .filter((post) => post.id !== exceptId && !isUpcoming(post))
    .sort((a, b) => Number(b.popular) - Number(a.popular))
    .slice(0, MOST_POPULAR);
}

/** The previous post is the older one. */
export function neighbours(id: string): { previous?: Post; next?: Post } {
  const posts = list(postContent);
  const index = posts.findIndex((post) => post.id === id);
  return { previous: posts[index + 1], next: posts[index - 1] };
}

function toBlogPosting({ post, href, title, summary, language, category, tags }: Article): BlogPosting {
  return {
    '@type': 'BlogPosting',
    headline: title,
    description: summary,
    url: absoluteUrl(href),
    mainEntityOfPage: absoluteUrl(href),
    image: photoUrl(post.photo),
    datePublished: startOfDay(post.date, getHotel().timeZone),
    inLanguage: language,
    articleSection: category.name,
    keywords: tags.map((tag) => tag.name),
    commentCount: post.comments.length,
    author: { '@type': 'Organization', name: getHotel().name, url: absoluteUrl('/') },
    publisher: hotelReference(),
  };
}

export function articleDetails(article: Article): PageDetails {
  return {
    name: article.title,
    description: article.summary,
    photo: article.post.photo,
    meta: article.post.meta,
    jsonLdNodes: [toBlogPosting(article)],
  };
}
