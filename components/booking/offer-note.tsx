'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { findBookingForm, showError } from '@/components/stay-search/form-errors';
import { useBookingPlan, useSearchStore } from '@/components/stay-search/use-search';
import { OFFER_NOTE_ID } from '@/lib/booking/hrefs';
import type { Promotion } from '@/lib/booking/plan';
import styles from './booking.module.css';
import { formatOfferRestriction } from './format-offer';

interface OfferNoteProps {
  promotion: Promotion;
  /** A page may show several notes. Booking buttons link to the main one. */
  main?: boolean;
}

/** Says that the search's offer does not apply, and why. */
export function OfferNote({ promotion: { offer, restriction }, main }: OfferNoteProps): ReactNode {
  const t = useTranslations('booking');
  const { setup, change } = useSearchStore();
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (main && ref.current && location.hash === `#${OFFER_NOTE_ID}`) showError(ref.current);
  }, [main]);

  if (!offer || !restriction) return null;
  const remove = (): void => {
    (ref.current?.closest('form') ?? findBookingForm())?.focus({ preventScroll: true });
    change({ offer: undefined, promo: '' });
  };
  return (
    <div ref={ref} id={main ? OFFER_NOTE_ID : undefined} className={clsx('no-print', styles.offerNote)} tabIndex={-1}>
      <p role="status">
        <strong>{t('offer.refused', { name: offer.name })}</strong>{' '}
        <span>{formatOfferRestriction(t, setup, offer, restriction)}</span>
      </p>
      {main && (
        <button type="button" className="text-link" onClick={remove}>
          {t('offer.remove')}
        </button>
      )}
    </div>
  );
}

/** The note for a booking button that is outside the page's form. */
export function PageOfferNote(): ReactNode {
  const plan = useBookingPlan();
  return plan && <OfferNote promotion={plan} />;
}
