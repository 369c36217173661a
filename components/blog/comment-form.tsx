import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MailForm } from '@/components/forms/mail-form';
import { MailField } from '@/components/forms/mail-form-field';
import { COMMENT_FORM_ID } from '@/lib/blog/commenter';
import type { Article } from '@/lib/blog/posts';
import { absoluteUrl } from '@/lib/seo/urls';
import { RememberMe } from './remember-me';
import { ReplyNote } from './reply';

export function CommentForm({ article: { post, title, href } }: { article: Article }): ReactNode {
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
