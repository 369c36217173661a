import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { findBookingForm } from '@/components/stay-search/form-errors';
import { useBookingPlan, useSearchStore } from '@/components/stay-search/use-search';
import { Icon } from '@/components/ui/icon';
import type { SearchEdit } from '@/lib/booking/edit-search';
import { agesWithin } from '@/lib/booking/fit';
import { carries } from '@/lib/booking/link';
import styles from './booking.module.css';
import { OfferNote } from './offer-note';
import { formatOfferRooms } from './format-offer';
import { formatCapacityLimit, formatRoomSplit } from './format-party';

/** Lists what is sent with the search but has no field, and what the engine will have to ask for again. */
export function SearchNotes({ extraNotes = [] }: { extraNotes?: string[] }): ReactNode {
  const t = useTranslations('booking');
  const { setup, page, change } = useSearchStore();
  const plan = useBookingPlan();
  if (!plan) return null;

  const { childMaxAge } = setup.handoff;
  const { search, code, limit } = plan;
  const offer = plan.restriction ? undefined : plan.offer;
  const carried = carries(setup.handoff, search);
  const chosen = page.room ? undefined : setup.rooms.find(({ id }) => id === search.room);
  const split = formatRoomSplit(t, search, childMaxAge);
  const adultAges = new Set([...agesWithin(search, childMaxAge + 1), ...(search.grownUp ?? [])]);
  const notes = [
    ...[...adultAges].map((age) => t('countsAsAdult', { age })),
    ...extraNotes,
    search.rooms > 1 && !carried.rooms && t('roomsNext'),
    agesWithin(search, 0, childMaxAge).length > 0 && !carried.ages && t('agesNext'),
  ].filter((note) => typeof note === 'string');
  const codeNote = code && t(carried.promo ? 'promo' : 'promoNext', { code });
  const offerRooms = offer && !search.room && formatOfferRooms(t, setup, offer);
  const hasList = Boolean(chosen || limit || offer || code) || split.length + notes.length > 0;
  if (!hasList && !plan.restriction) return null;

  const removable = (text: string, label: string, edit: SearchEdit): ReactNode => (
    <li className={styles.removable}>
      <span>{text}</span>
      <button
        type="button"
        aria-label={label}
        onClick={() => {
          findBookingForm()?.focus({ preventScroll: true });
          change(edit);
        }}
      >
        <Icon name="close" />
      </button>
    </li>
  );

  // The rooms come before the offer, because on a room's page they explain the verdict right above them.
  return (
    <div className={styles.searchNotes}>
      {hasList && (
        <ul className={`diamonds ${styles.notes}`}>
          {chosen &&
            removable(t(carried.room ? 'roomChosen' : 'roomNext', { name: chosen.name }), t('removeRoom'), {
              room: undefined,
            })}
          {limit && <li>{formatCapacityLimit(t, limit)}</li>}
          {split.length > 0 && (
            <li>
              {t('split.title')}
              {split.map(([rooms, guests]) => (
                <span key={rooms} className={styles.splitRoom}>{`${rooms}: ${guests}`}</span>
              ))}
            </li>
          )}
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
          {offer &&
            removable(t('offer.chosen', { name: offer.name }), t('offer.remove'), { offer: undefined, promo: '' })}
          {offerRooms && <li>{offerRooms}</li>}
          {codeNote && (offer?.promoCode ? <li>{codeNote}</li> : removable(codeNote, t('removePromo'), { promo: '' }))}
        </ul>
      )}
      <OfferNote promotion={plan} main />
    </div>
  );
}
