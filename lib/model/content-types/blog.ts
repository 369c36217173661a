import * as z from 'zod';
import {
  id,
  isoDate,
  listOf,
  meta,
  namedItem,
  orderedEntry,
  photo,
  plainLocalizedText,
  reference,
  addRuleIssue,
  rule,
  slugFields,
  switchable,
  text,
} from '../fields';
import { defineContentType, type Content, type EntryOf } from '../content-type';
import { POSTS_PER_PAGE } from '../limits';

const comment = z.strictObject({
  id,
  name: text,
  date: isoDate,
  replyTo: id.optional().describe('The id of the comment that this one answers.'),
  text: plainLocalizedText
    .refine((texts) => Object.values(texts).some(Boolean), rule('atLeastOneLanguage'))
    .describe('By language. Where a reader’s language is missing, the comment is shown in one that it has.'),
});

const comments = listOf(comment).superRefine((list, context) => {
  list.forEach(({ replyTo }, index) => {
    if (replyTo === undefined || list.slice(0, index).some((earlier) => earlier.id === replyTo)) return;
    addRuleIssue(context, [index, 'replyTo'], 'replyTo', { id: replyTo });
  });
});

const hasPosts = (content: Content): boolean => content.list(postContent).length > 0;
const publishedPosts = (content: Content): object[] =>
  content.list(postContent).filter(({ date }) => date <= content.today);

export const blogContent = defineContentType({
  name: 'blog',
  file: 'blog.json',
  schema: switchable({ categories: listOf(namedItem).default([]), tags: listOf(namedItem).default([]) }),
  pages: {
    blog: { path: 'blog', when: hasPosts, paged: { size: POSTS_PER_PAGE, list: publishedPosts } },
    latestPost: {
      path: 'blog_details',
      when: hasPosts,
      parent: 'blog',
      canonicalPath: (content): string => `blog_details/${latestPost(content)?.id}`,
    },
  },
  copy: ['footer.innovations'],
});

export const postContent = defineContentType({
  name: 'post',
  file: 'blog/{id}/index.{lang}.md',
  partOf: 'blog',
  schema: orderedEntry({
    date: isoDate,
    category: reference('blog', 'categories'),
    tags: z.array(reference('blog', 'tags')).default([]),
    popular: z.boolean().default(false).describe('Lists the post under "Popular posts".'),
    photo,
    meta,
    ...slugFields,
    comments: comments.default([]).describe('The comments that you have chosen to publish, oldest first.'),
  }),
  sort: (a, b) => b.date.localeCompare(a.date),
  pages: { post: { path: 'blog_details/{id}', parent: 'blog' } },
});

/** The newest post up to today. A build also includes tomorrow's posts, and one of those is the fallback. */
export function latestPost(content: Content): Post | undefined {
  const posts = content.list(postContent);
  return posts.find(({ date }) => date <= content.today) ?? posts[0];
}

export type Post = EntryOf<typeof postContent>;
export type PostComment = z.infer<typeof comment>;
