import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MailForm } from '@/components/forms/mail-form';
import { MailField } from '@/components/forms/mail-form-field';
import { Section } from '@/components/ui/section';
import { COMMENT_FORM_ID } from '@/lib/blog/commenter';
import { groupIntoThreads } from '@/lib/blog/comments';
import type { Article } from '@/lib/blog/posts';
import { pickTranslation } from '@/lib/messages/translator';
import type { PostComment } from '@/lib/model/content-types/blog';
import { absoluteUrl } from '@/lib/seo/urls';
import styles from './comments.module.css';
import { PostDate } from './post-date';
import { RememberMe } from './remember-me';
import { ReplyButton, ReplyNote } from './reply';

function Comment({ comment, replies = [] }: { comment: PostComment; replies?: PostComment[] }): ReactNode {
  const t = useTranslations('blog.comments');
  const { language, text } = pickTranslation(useLocale(), comment.text);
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

function CommentForm({ article: { post, title, href } }: { article: Article }): ReactNode {
  const t = useTranslations('blog.form');
  return (
    <MailForm id={COMMENT_FORM_ID} label={t('title')} submitLabel={t('submit')} sentText={t('sent')}>
      <input type="hidden" name="subject" value={t('subject', { title })} />
      <input type="hidden" name="post" value={absoluteUrl(href)} data-detail={t('post')} />
      <MailField name="name" label={t('name')} autoComplete="name" required />
      <MailField name="email" label={t('email')} type="email" autoComplete="email" required />
      <MailField name="website" label={t('website')} inputMode="url" autoComplete="url" wide detail />
      <ReplyNote
        comments={post.comments.map(({ id, name }) => ({ id, name }))}
        label={t('replyingTo')}
        cancel={t('cancelReply')}
      />
      <MailField name="message" label={t('comment')} rows={5} required />
      <RememberMe label={t('remember')} />
    </MailForm>
  );
}

export function Comments({ article }: { article: Article }): ReactNode {
  const t = useTranslations('blog');
  const { comments } = article.post;
  return (
    <Section id="comments" className={clsx('grid part-halves', styles.comments)}>
      <div className={styles.published} data-no-search="">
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
