'use client';

import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NotFoundScreen } from '@/components/layout/not-found-screen';
import { localePath } from '@/lib/model/urls';

export default function ErrorScreen(): ReactNode {
  const locale = useLocale();
  const t = useTranslations('notFound');
  return (
    <NotFoundScreen title={t('title')}>
      <a href={localePath(locale, '')} className="button">
        {t('home')}
      </a>
    </NotFoundScreen>
  );
}
