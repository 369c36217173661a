'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { BookingLink } from '@/components/stay-search/booking-link';
import { findBookingForm } from '@/components/stay-search/form-errors';
import { useBookingPlan, useSearchStore } from '@/components/stay-search/use-search';
import { pageOffer } from '@/lib/booking/plan';
import { pushCalendarEntry } from './calendar-history';
import { SearchForm } from './search-form';
import { SearchNotes } from './search-notes';

/** Reading an offer leaves the guest's search alone. The button adds the offer to it, and opens the calendar on its days. */
export function OfferSearch({ label }: { label: string }): ReactNode {
  const t = useTranslations('booking');
  const { setup, page, addPageToSearch } = useSearchStore();
  const plan = useBookingPlan();
  const offer = plan && pageOffer(setup, page, plan.today);
  const isTaken = offer !== undefined && plan?.offer === offer;
  // When the guest removes the offer, the button replaces the form, and must get the focus.
  const [wasTaken, setWasTaken] = useState(false);
  if (isTaken && !wasTaken) setWasTaken(true);

  if (!offer) return <BookingLink className="button no-print">{label}</BookingLink>;

  if (isTaken) {
    return (
      <SearchForm layout="panel" submitLabel={t(plan.restriction ? 'offer.bookWithout' : 'book')}>
        <SearchNotes />
      </SearchForm>
    );
  }

  const take = (): void => {
    // When the form mounts, it finds this history entry and opens its calendar.
    pushCalendarEntry('checkin');
    flushSync(addPageToSearch);
    findBookingForm()?.focus();
  };
  return (
    <button type="button" className="button no-print" aria-haspopup="dialog" autoFocus={wasTaken} onClick={take}>
      {label}
    </button>
  );
}
