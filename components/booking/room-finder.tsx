'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useRef, type ReactNode } from 'react';
import { usePrices } from '@/components/prices/use-prices';
import { findBookingForm } from '@/components/stay-search/form-errors';
import { useBookingPlan, useSearchStore } from '@/components/stay-search/use-search';
import section from '@/components/ui/section.module.css';
import { useQuery } from '@/components/ui/use-query';
import { agesWithin, capacityLimit, rankByFit } from '@/lib/booking/fit';
import { FORM_ID, withSearch } from '@/lib/booking/hrefs';
import { resolvePromotion } from '@/lib/booking/plan';
import { DEFAULT_PARTY, isComplete, type Search } from '@/lib/booking/search';
import styles from './find-room.module.css';
import { FittingRoom, type RoomChoice } from './fitting-room';
import { LazySearchNotes } from './lazy-search-details';
import { formatCapacityLimit } from './format-party';
import { RequestLink } from './request-link';
import { SearchForm } from './search-form';
import { ShareSearch } from './share-search';
import { StaySummary } from './stay-summary';

interface RoomFinderProps {
  rooms: RoomChoice[];
  kidsClub?: { fromAge: number; toAge: number };
  heading: ReactNode;
  /** Says that rooms are ordered by their beds, not by availability. */
  caveat: string;
}

/** More cards would slow every change of the search. A link below them leads to the full list. */
const MAX_CARDS = 24;
/** The HTML renders fewer, which keeps it within its byte budget. */
const MAX_CARDS_IN_HTML = 8;

export function RoomFinder({ rooms, kidsClub, heading, caveat }: RoomFinderProps): ReactNode {
  const t = useTranslations();
  const booking = useTranslations('booking');
  const { setup, read, change } = useSearchStore();
  const { childMaxAge } = setup.handoff;
  const plan = useBookingPlan();
  const advice = useRef<HTMLDivElement>(null);
  const party = plan?.search ?? DEFAULT_PARTY;
  const keepsOffer = ({ id }: RoomChoice): boolean =>
    !plan || !resolvePromotion(setup, { ...plan.search, room: id }, plan.today).restriction;
  const ranked = rankByFit(rooms, party, childMaxAge, keepsOffer);
  const prices = usePrices(true);
  const byPrice = useQuery()?.get('sort') === 'price';
  const ordered = (sortsByPrice: boolean): typeof ranked =>
    prices ? prices.orderRooms(prices.wording, setup, read(), ranked, sortsByPrice) : ranked;
  const byFit = ordered(false);
  const cards = byPrice ? ordered(true) : byFit;
  const [best] = byFit;
  if (!best) return null;
  const isPartyKnown = plan !== undefined && isComplete(party);
  const { fit } = best;
  const hasBestFit = isPartyKnown && 'rooms' in fit;
  const noneFits = isPartyKnown && fit.kind !== 'fits' && rooms.some(({ capacity }) => capacity);
  const limit = capacityLimit(best.capacity, party, childMaxAge);
  const clubAges = kidsClub ? agesWithin(party, kidsClub.fromAge, kidsClub.toAge) : [];

  const openBestRoom = (search: Search): void => {
    if (!noneFits) return location.assign(withSearch(best.href, search, FORM_ID));
    advice.current?.focus({ preventScroll: true });
    advice.current?.scrollIntoView({ block: 'center' });
  };
  const takeRooms = (count: number): void => {
    // The pressed button is about to disappear, so the focus moves to the form's submit button.
    findBookingForm()?.querySelector<HTMLElement>('[type=submit]')?.focus();
    change({ rooms: count });
  };

  return (
    <div className={styles.overTrees}>
      <SearchForm layout="bar" submitLabel={t('booking.checkoutNow')} onSearch={openBestRoom} />
      <section className={clsx(section.section, 'grid', styles.finder)}>
        <div className={clsx(styles.side, plan?.restriction && styles.long)}>
          {heading}
          <StaySummary state={plan} />
          {noneFits && (
            <div ref={advice} className={styles.advice} tabIndex={-1}>
              {fit.kind === 'moreRooms' ? (
                <>
                  <p>{t('fit.wouldFit', { name: best.name, rooms: fit.rooms })}</p>
                  {limit && <p className="small">{formatCapacityLimit(booking, limit)}</p>}
                  <button type="button" className="link" onClick={() => takeRooms(fit.rooms)}>
                    {t('fit.take', { rooms: fit.rooms })}
                  </button>
                </>
              ) : (
                <>
                  <p>{t('fit.noneFits')}</p>
                  <RequestLink className="link">{t('booking.request')}</RequestLink>
                </>
              )}
            </div>
          )}
          <p className="small">{caveat}</p>
          {setup.hasRates && (
            <div className={clsx('js-only no-print', styles.order)}>
              {prices && <prices.RoomOrderChoice wording={prices.wording} byPrice={byPrice} />}
            </div>
          )}
          <ShareSearch />
          <LazySearchNotes extraNotes={clubAges.map((age) => t('fit.kidsClub', { age }))} />
          <p className="visually-hidden" role="status">
            {hasBestFit && t('fit.announce', { name: best.name })}
          </p>
        </div>
        <ol className={styles.rooms} data-no-search="">
          {/* The key includes the rank, so a card that moves is mounted afresh and causes no layout shift. */}
          {cards.slice(0, plan ? MAX_CARDS : MAX_CARDS_IN_HTML).map((room, rank) => (
            <FittingRoom key={`${rank} ${room.id}`} room={room} plan={plan} closest={hasBestFit && room === best} />
          ))}
        </ol>
      </section>
    </div>
  );
}
