import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ChatLink } from '@/components/ui/chat-link';
import { Facts, type Fact } from '@/components/ui/facts';
import { addressLines } from '@/lib/hotel/address';
import { getMessengers } from '@/lib/hotel/messengers';
import { telHref } from '@/lib/model/phone';
import { getHotel } from '@/lib/source/content';
import styles from './contact-section.module.css';

export function ContactDetails(): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { phone, email } = getHotel().contact;
  const phoneLinks = (
    <span className={styles.call}>
      <a href={telHref(phone)} className="text-link">
        {phone}
      </a>
      {getMessengers(locale).map((messenger) => (
        <ChatLink key={messenger.name} messenger={messenger} className={`text-link ${styles.chat}`} />
      ))}
    </span>
  );
  const emailLink = (
    <a href={`mailto:${email}`} className="text-link">
      {email}
    </a>
  );
  const facts: Fact[] = [
    [t('mail.fields.phone'), phoneLinks],
    [t('mail.fields.email'), emailLink],
    [t('contact.address'), <address key="address">{addressLines(locale).join('\n')}</address>],
  ];
  return <Facts facts={facts} caps className={styles.details} />;
}
