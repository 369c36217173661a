import { type Locale } from '@/i18n/locales';
import type { PostComment } from '@/lib/model/content-types/blog';
import { getLanguages } from '@/lib/source/content';

export interface Thread {
  comment: PostComment;
  /** Includes replies to replies, because a phone has no room for a second indent. */
  replies: PostComment[];
}

export function groupIntoThreads(comments: PostComment[]): Thread[] {
  const threads: Thread[] = [];
  for (const comment of comments) {
    const parent = threads.find((thread) =>
      [thread.comment, ...thread.replies].some(({ id }) => id === comment.replyTo),
    );
    if (parent) parent.replies.push(comment);
    else threads.push({ comment, replies: [] });
  }
  return threads;
}

/** A comment in the reader's language if it has been translated, and otherwise in a language that it has. */
export function commentText({ text }: PostComment, locale: Locale): { language: Locale; text: string } {
  const language = [locale, ...getLanguages()].find((candidate) => text[candidate]) ?? locale;
  return { language, text: text[language] ?? '' };
}
