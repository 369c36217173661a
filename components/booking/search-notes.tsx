import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { bookingForm } from '@/components/stay-search/form-errors';
import { useSearch, useSearchStore } from '@/components/stay-search/use-search';
import { Icon } from '@/components/ui/icon';
import { withRoomsNeeded } from '@/lib/booking/destination';
import type { SearchEdit } from '@/lib/booking/edit-search';
import { agesWithin } from '@/lib/booking/fit';
import { carries } from '@/lib/booking/link';
import styles from './booking.module.css';
import { splitInWords } from './party-words';

interface SearchNotesProps {
  /** The room type whose page this is. */
  room?: string;
  /** Further notes. */
  more?: string[];
}

/** All that goes with the search but has no field, and what the engine will have to ask again. */
export function SearchNotes({ room, more = [] }: SearchNotesProps): ReactNode {
  const t = useTranslations('booking');
  const { setup, change } = useSearchStore();
  const state = useSearch();
  if (!state) return null;

  const { childMaxAge } = setup.handoff;
  const search = { ...state.search, room: room ?? state.search.room };
  const carried = carries(setup.handoff, search);
  const chosen = room ? undefined : setup.rooms.find(({ id }) => id === search.room);
  const split = splitInWords(t, room ? withRoomsNeeded(setup, search) : search, childMaxAge);
  const older = new Set([...agesWithin(search, childMaxAge + 1), ...(search.grownUp ?? [])]);
  const notes = [
    ...[...older].map((age) => t('countsAsAdult', { age })),
    ...more,
    search.rooms > 1 && !carried.rooms && t('roomsNext'),
    agesWithin(search, 0, childMaxAge).length > 0 && !carried.ages && t('agesNext'),
  ].filter((note) => note !== false);
  if (!chosen && !search.promo && split.length + notes.length === 0) return null;

  const removable = (text: string, label: string, edit: SearchEdit): ReactNode => (
    <li className={styles.removable}>
      <span>{text}</span>
      <button
        type="button"
        aria-label={label}
        onClick={() => {
          bookingForm()?.focus({ preventScroll: true });
          change(edit);
        }}
      >
        <Icon name="close" />
      </button>
    </li>
  );

  return (
    <ul className={`diamonds ${styles.notes}`}>
      {chosen &&
        removable(t(carried.room ? 'roomChosen' : 'roomNext', { name: chosen.name }), t('removeRoom'), {
          room: undefined,
        })}
      {search.promo &&
        removable(t(carried.promo ? 'promo' : 'promoNext', { code: search.promo }), t('removePromo'), { promo: '' })}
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
    </ul>
  );
}
