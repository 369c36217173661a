import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { withLabel } from '@/lib/format';
import { findRates } from '@/lib/rates/hotel-rates';
import { describePriceBasis, listPriceTables, splitTable } from '@/lib/rates/price-list';
import { listSurcharges } from '@/lib/rates/price-terms';
import { pageHref } from '@/lib/routing/routes';
import { RateTable } from './rate-table';
import styles from './rates.module.css';

/** The price list in short: one room type in the nearest seasons. */
export function RoomRates({ roomId }: { roomId: string }): ReactNode {
  const locale = useLocale();
  const rates = findRates(locale);
  const rooms = rates?.sheet.rooms.filter(({ id }) => id === roomId) ?? [];
  const [table] = rates ? listPriceTables(rates, rooms) : [];
  if (!rates || !table) return null;
  const { t } = rates;
  const surcharges = listSurcharges(rates, rooms).map(([name, value]) => withLabel(locale, name, `${value}.`));
  // A Russian year already ends in a full stop.
  const period = table.title.endsWith('.') ? table.title : `${table.title}.`;
  return (
    <div className={styles.room}>
      <h2 className="h3">{t('list.prices')}</h2>
      <p className="small">{[period, describePriceBasis(rates, rooms), ...surcharges].join(' ')}</p>
      {splitTable(table).map((part, index) => (
        <RateTable key={index} table={part} markedNote={t('list.marked')} omitsNames />
      ))}
      <a href={`${pageHref(locale, 'pricing')}#rates`} className="link no-print">
        {t('list.all')}
      </a>
    </div>
  );
}
