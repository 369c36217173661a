import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/format';

export function PostDate({ date }: { date: string }): ReactNode {
  return <time dateTime={date}>{formatDate(useLocale(), date)}</time>;
}
