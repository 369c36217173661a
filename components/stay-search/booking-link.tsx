'use client';

import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import { useBrowserValue } from '@/components/ui/use-browser';
import { bookingDestination, startDestination } from '@/lib/booking/destination';
import { planPageBooking } from '@/lib/booking/plan';
import { confirmBooking } from './confirm-booking';
import { explainsOffer, showError } from './form-errors';
import { useSearch, useSearchStore } from './use-search';

interface BookingLinkProps {
  /** The dates are shown beside the link, so even the default dates are sent. */
  showsDates?: boolean;
  className?: string;
  children: ReactNode;
}

/** A link that books the search, with the room or the offer whose page it is on. */
export function BookingLink({ showsDates, className, children }: BookingLinkProps): ReactNode {
  const t = useTranslations('ui');
  const store = useSearchStore();
  const { setup, page } = store;
  const state = useSearch();
  const context = { showsDates, explainsOffer: useBrowserValue(() => explainsOffer(page), false) };
  const { href, newTab } = state
    ? bookingDestination(setup, planPageBooking(setup, page, state), context)
    : startDestination(setup, page.withoutScripts ?? { room: page.room });

  // `confirmBooking` renders the link again with the current search, before the browser follows it.
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    if (!state) return;
    const { obstacle } = confirmBooking(store, { showsDates });
    if (!obstacle || setup.handoff.format === 'request') return;
    event.preventDefault();
    event.currentTarget.closest('details')?.removeAttribute('open');
    // The page stays inert until the menu has handled its closing.
    setTimeout(() => showError(obstacle));
  };

  return (
    <a
      href={href}
      target={newTab ? '_blank' : undefined}
      rel={newTab ? 'noopener' : undefined}
      className={className}
      data-booking=""
      onClick={follow}
    >
      {children}
      {newTab && <span className="visually-hidden">{` ${t('newTab')}`}</span>}
    </a>
  );
}
