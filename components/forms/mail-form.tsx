import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { getMailbox } from '@/lib/email/mailbox';
import { ClientMessages } from '@/components/ui/client-messages';
import { pageHref } from '@/lib/routing/routes';
import { MailFormFlow } from './mail-form-flow';
import styles from './mail-form.module.css';
import { NewTabLink } from '@/components/ui/new-tab-link';

interface MailFormProps {
  /** For links to the form. */
  id?: string;
  /** The form's accessible name. */
  label: string;
  submitLabel?: string;
  /** Shown under the success dialog's title, in place of the promise of an answer. */
  sentText?: string;
  /**
   * `MailField`s. Controls named name, email, phone, subject and message fill the template's variables; hidden inputs
   * count too. The form gets a `reset` event once its message is sent, before its values are cleared.
   */
  children: ReactNode;
}

/** A form that e-mails the hotel, with validation, a confirmation dialog and a privacy note. */
export function MailForm({ id, children, ...labels }: MailFormProps): ReactNode {
  const t = useTranslations('mailNotes');
  const locale = useLocale();
  const mailbox = getMailbox(locale);
  const privacy = t.rich('privacy', {
    link: (text) => (
      <NewTabLink href={pageHref(locale, 'kvkk')} className="text-link">
        {text}
      </NewTabLink>
    ),
  });
  return (
    <div id={id} className="no-print">
      <div className={clsx('no-js-only', styles.noScript)}>
        <p>{t('noScript')}</p>
        <a href={mailbox.phoneHref} className="text-link">
          {mailbox.phone}
        </a>
        <a href={`mailto:${mailbox.email}`} className="text-link">
          {mailbox.email}
        </a>
      </div>
      <ClientMessages namespaces={['mail']}>
        <MailFormFlow mailbox={mailbox} privacy={privacy} {...labels}>
          {children}
        </MailFormFlow>
      </ClientMessages>
    </div>
  );
}
