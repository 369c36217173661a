import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSearchStore } from '@/components/stay-search/use-search';
import { Icon } from '@/components/ui/icon';
import { capacityLimit, getFit, type Capacity } from '@/lib/booking/fit';
import { isComplete, type Party } from '@/lib/booking/search';
import styles from './booking.module.css';
import { formatCapacityLimit } from './format-party';

interface FitVerdictProps {
  capacity: Capacity;
  party?: Party;
  /** Adds why the party does not fit, where no note below says so. */
  withReason?: boolean;
}

/** How a room type fits, in a sentence. Until the party is known it only reserves the space. */
export function FitVerdict({ capacity, party, withReason }: FitVerdictProps): ReactNode {
  const t = useTranslations('fit');
  const booking = useTranslations('booking');
  const { childMaxAge } = useSearchStore().setup.handoff;
  if (!party) return <p className={clsx('js-only', styles.verdict)} />;

  const fit = getFit(capacity, party, childMaxAge);
  const kind = isComplete(party) || fit.kind === 'unknown' ? fit.kind : 'needsAges';
  const isAlone = kind === 'fits' && party.adults + party.children.length === 1;
  const rooms = 'rooms' in fit ? fit.rooms : party.rooms;
  const verdict = isAlone ? t('fitsOne') : t(kind, { rooms });
  const limit = withReason && isComplete(party) && capacityLimit(capacity, party, childMaxAge);
  return (
    <p className={clsx(styles.verdict, kind === 'fits' && styles.fits)}>
      <Icon name={kind === 'fits' ? 'check' : 'guests'} />
      <span>{limit ? `${verdict} ${formatCapacityLimit(booking, limit)}` : verdict}</span>
    </p>
  );
}
