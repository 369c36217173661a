import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { ChatLink } from '@/components/ui/chat-link';
import { Facts } from '@/components/ui/facts';
import type { Submission } from '@/lib/email/form';
import type { Mailbox } from '@/lib/email/mailbox';
import { mailtoHref, type Detail } from '@/lib/email/message';
import type { SendOutcome } from '@/lib/email/send';
import { Dialog } from '@/components/ui/dialog';
import { Icon } from '@/components/ui/icon';
import styles from './mail-form.module.css';

/** The progress of a submitted form. A form that has not been submitted has no step. */
export interface Step extends Submission {
  stage: 'confirming' | 'sending' | 'unanswered' | SendOutcome;
  /** The guest closed the dialog while the message was on its way. The result opens it again. */
  dismissed?: boolean;
}

interface MailFormDialogProps {
  step: Step;
  mailbox: Mailbox;
  sentText?: string;
  onSend: (submission: Submission) => void;
  onClose: () => void;
}

/** The second click of a double click would land on whatever the first one opened: the backdrop, or another button. */
function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

function Review({ step: { stage, message, email, details }, onSend, onClose }: MailFormDialogProps): ReactNode {
  const t = useTranslations('mail');
  const rows: Detail[] = [
    [t('fields.email'), email],
    [t('fields.phone'), message.from_phone],
    [t('fields.subject'), message.from_subject],
    ...details,
  ];
  return (
    <>
      <p>{t('confirm.text')}</p>
      <Facts
        facts={rows.map(([label, value]) => [label, value && <bdi key={label}>{value}</bdi>])}
        variant="stacked"
        caps
        className={styles.review}
      />
      <div className={styles.actions}>
        <button
          type="button"
          className="button"
          disabled={stage === 'sending'}
          onClick={() => onSend({ message, email, details })}
        >
          {t('confirm.ok')}
        </button>
        <button type="button" className="button outline" disabled={stage === 'sending'} onClick={onClose}>
          {t('confirm.cancel')}
        </button>
      </div>
    </>
  );
}

function Success({ step, sentText, onClose }: MailFormDialogProps): ReactNode {
  const t = useTranslations('mail');
  return (
    <>
      <p>{sentText ?? t('sent.text', { email: step.email })}</p>
      <div className={styles.actions}>
        <button type="button" className="button" onClick={onClose}>
          {t('confirm.ok')}
        </button>
      </div>
    </>
  );
}

function Failure({ step: { stage, message }, mailbox, onClose }: MailFormDialogProps): ReactNode {
  const t = useTranslations('mail.failure');
  return (
    <>
      <p>{t(stage === 'unconnected' ? 'unconnected' : 'text')}</p>
      {stage === 'unanswered' && <p>{t('unanswered')}</p>}
      <p>{t('kept')}</p>
      <a href={mailbox.phoneHref} className={clsx('text-link', styles.call)}>
        <Icon name="phone" />
        {mailbox.phone}
      </a>
      {mailbox.messengers.map((messenger) => (
        <ChatLink
          key={messenger.name}
          messenger={messenger}
          draft={[message.from_subject, message.from_message, message.from_name].filter(Boolean).join('\n\n')}
          className={clsx('text-link', styles.call)}
        >
          <Icon name={messenger.icon} />
          {t('chat', { name: messenger.name })}
        </ChatLink>
      ))}
      <div className={styles.actions}>
        <a href={mailtoHref(mailbox.email, message)} className="button">
          {t('mail')}
        </a>
        <button type="button" className="button outline" onClick={onClose}>
          {t('back')}
        </button>
      </div>
    </>
  );
}

const STAGES = {
  confirming: { titleKey: 'confirm.title', Body: Review },
  sending: { titleKey: 'sending', Body: Review },
  sent: { titleKey: 'sent.title', Body: Success },
  failed: { titleKey: 'failure.title', Body: Failure },
  unconnected: { titleKey: 'failure.title', Body: Failure },
  unanswered: { titleKey: 'failure.unansweredTitle', Body: Failure },
} as const;

export function MailFormDialog(props: MailFormDialogProps): ReactNode {
  const t = useTranslations('mail');
  const { stage, dismissed } = props.step;
  const { titleKey, Body } = STAGES[stage];
  const title = t(titleKey);
  const heading = useRef<HTMLHeadingElement>(null);

  // Focusing each stage's heading makes a screen reader announce it, and keeps a held Enter key from pressing a button.
  useEffect(() => heading.current?.focus(), [stage]);

  return (
    <div onClickCapture={ignoreRepeatedClick}>
      <Dialog open={!dismissed} onClose={props.onClose} label={title} closeLabel={t('close')}>
        <div className={styles.stage}>
          <h2 key={stage} ref={heading} tabIndex={-1} className="h3">
            {title}
          </h2>
          <Body {...props} />
        </div>
      </Dialog>
    </div>
  );
}
