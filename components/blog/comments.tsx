import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Section } from '@/components/ui/section';
import { commentText, groupIntoThreads } from '@/lib/blog/comments';
import type { Article } from '@/lib/blog/posts';
import type { PostComment } from '@/lib/model/content-types/blog';
import { CommentForm } from './comment-form';
import styles from './comments.module.css';
import { PostDate } from './post-date';
import { ReplyButton } from './reply';

function Comment({ comment, replies = [] }: { comment: PostComment; replies?: PostComment[] }): ReactNode {
  const t = useTranslations('blog.comments');
  const { language, text } = commentText(comment, useLocale());
  return (
    <li>
      <div className={styles.comment}>
        <h3>{comment.name}</h3>
        <PostDate date={comment.date} />
        <p className="copy" lang={language}>
          {text}
        </p>
        <ReplyButton commentId={comment.id}>
          {t('reply')}
          <span className="visually-hidden">{`: ${comment.name}`}</span>
        </ReplyButton>
      </div>
      {replies.length > 0 && (
        <ol className={styles.replies}>
          {replies.map((reply) => (
            <Comment key={reply.id} comment={reply} />
          ))}
        </ol>
      )}
    </li>
  );
}

export function Comments({ article }: { article: Article }): ReactNode {
  const t = useTranslations('blog');
  const { comments } = article.post;
  return (
    <Section id="comments" className={clsx('grid halves', styles.comments)}>
      <div className={styles.published}>
        <h2 className="label">{t('comments.count', { count: comments.length })}</h2>
        {comments.length > 0 ? (
          <ol>
            {groupIntoThreads(comments).map((thread) => (
              <Comment key={thread.comment.id} {...thread} />
            ))}
          </ol>
        ) : (
          <p className={clsx('lead', styles.invitation)}>{t('comments.invitation')}</p>
        )}
      </div>
      <div className={clsx('no-print', styles.writing)}>
        <h2>{t('form.title')}</h2>
        <p className="copy">{t('form.text')}</p>
        <CommentForm article={article} />
      </div>
    </Section>
  );
}
