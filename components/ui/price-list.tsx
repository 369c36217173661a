import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { priceText } from '@/lib/hotel/prices';
import type { BlockOf } from '@/lib/model/blocks';
import styles from './price-list.module.css';
import { useLocalize } from './use-localize';
import { Facts, type Fact } from './facts';

export function PriceList({ prices }: Pick<BlockOf<'prices'>, 'prices'>): ReactNode {
  const locale = useLocale();
  const localize = useLocalize();
  const facts = prices.map(({ name, note, price }): Fact => [
    <>
      {localize(name)}
      <span className="small">{localize(note)}</span>
    </>,
    priceText(locale, price),
  ]);
  return <Facts facts={facts} className={styles.prices} />;
}
