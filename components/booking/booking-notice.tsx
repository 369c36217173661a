import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { Notice } from '@/components/ui/notice';
import { NoticeSearch } from './notice-search';

/** The page that booking links open until the hotel has set its engine's URL. */
export function BookingNotice(): ReactNode {
  const t = useTranslations('bookingNotice');
  return (
    <Notice lead={t('lead')}>
      <p className="copy">{t('text')}</p>
      <ClientMessages namespaces={['booking', 'bookingNotice']}>
        <NoticeSearch />
      </ClientMessages>
    </Notice>
  );
}
