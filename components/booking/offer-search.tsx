'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { bookingForm } from '@/components/stay-search/form-errors';
import type { SearchStore } from '@/components/stay-search/search-store';
import { SearchContext, useSearch, useSearchStore } from '@/components/stay-search/use-search';
import { DATES_ID } from '@/lib/booking/hrefs';
import { startLink } from '@/lib/booking/link';
import { offerRules, takeOffer, type OfferTerms } from '@/lib/booking/offer';
import { SearchForm } from './search-form';
import { SearchNotes } from './search-notes';

/** Reading an offer leaves the guest's search alone. The button takes it up, and opens the calendar on its days. */
export function OfferSearch({ offer, label }: { offer: OfferTerms; label: string }): ReactNode {
  const t = useTranslations('booking');
  const store = useSearchStore();
  const state = useSearch();
  const [narrowed, setNarrowed] = useState<SearchStore>();
  const { setup } = store;

  if (narrowed) {
    return (
      <SearchContext value={narrowed}>
        <SearchForm layout="panel" submitLabel={t('book')}>
          <SearchNotes />
        </SearchForm>
      </SearchContext>
    );
  }

  if (!state) {
    const room = offer.rooms.length === 1 ? offer.rooms[0] : undefined;
    return (
      <a className="button no-print" href={startLink(setup.handoff, { promo: offer.promoCode, room })}>
        {label}
      </a>
    );
  }

  const take = (): void => {
    store.change(takeOffer(state, setup.rules, offer));
    // The form opens its calendar for this address.
    history.replaceState(history.state, '', `#${DATES_ID}`);
    const rules = offerRules(setup.rules, offer);
    flushSync(() => setNarrowed({ ...store, setup: { ...setup, rules }, change: (edit) => store.change(edit, rules) }));
    bookingForm()?.focus();
    history.replaceState(history.state, '', location.pathname + location.search);
  };
  return (
    <button type="button" className="button no-print" aria-haspopup="dialog" onClick={take}>
      {label}
    </button>
  );
}
