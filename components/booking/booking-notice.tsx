import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { Notice } from '@/components/ui/notice';
import { NoticeSearch } from './notice-search';

/** Stands in for the engine until an address is set. */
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
