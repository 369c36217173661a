import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useBookingPlan, useSearch, useSearchStore } from '@/components/stay-search/use-search';
import type { SearchEdit } from '@/lib/booking/edit-search';
import { agesWithin, capacityLimit, getFit } from '@/lib/booking/fit';
import { GUESTS_ID } from '@/lib/booking/hrefs';
import { QUERY_NAMES } from '@/lib/booking/engines/presets';
import { carries } from '@/lib/booking/link';
import { findCapacity, planBooking, requestedSearch } from '@/lib/booking/plan';
import { DEFAULT_PARTY, type Party } from '@/lib/booking/search';
import { ChildAges } from './child-ages';
import { Counter } from './counter';
import { Dropdown } from './dropdown';
import styles from './dropdown.module.css';
import { formatGuests, formatGuestCount, formatCapacityLimit, formatParty, formatRoomSplit } from './format-party';

/** With more children than this, bringing the note below their ages into view would push the first ages out of it. */
const AGES_IN_SIGHT = 4;

interface PartyFieldsProps {
  showsAgeErrors?: boolean;
  /** The fields are part of a message to the hotel, not of a form that leads to the engine. */
  inRequest?: boolean;
}

/** The rooms and guests drop-downs. */
export function PartyFields({ showsAgeErrors = false, inRequest }: PartyFieldsProps): ReactNode {
  const t = useTranslations('booking');
  const { setup, page, read, change } = useSearchStore();
  const { handoff } = setup;
  const asked = useSearch()?.search;
  const plan = useBookingPlan();
  // The engine gets as many rooms as the party needs. A request may ask the hotel for an exception.
  const party = inRequest ? asked && requestedSearch(setup, asked) : plan?.search;
  const [announced, setAnnounced] = useState('');
  const shown = party ?? DEFAULT_PARTY;
  const { rooms, children } = shown;
  // Screen readers are told the whole party, since changing one counter may change another.
  const changeCount = (edit: SearchEdit): void => {
    const changed = change(edit);
    const sent = inRequest ? requestedSearch(setup, changed) : planBooking(setup, read(), page.room).search;
    setAnnounced(formatParty(t, sent));
  };

  const capacity = party && findCapacity(setup, party);
  const inOneRoom = { ...shown, rooms: 1 };
  const fit = getFit(capacity, inOneRoom, handoff.childMaxAge);
  const fewestRooms = fit.kind === 'moreRooms' && !inRequest ? Math.min(fit.rooms, rooms) : 1;
  const limit = (inRequest || fewestRooms > 1) && capacityLimit(capacity, inOneRoom, handoff.childMaxAge);

  const ageNotes = useRef<HTMLDivElement>(null);
  const chooseAges = (ages: Party['children']): void => {
    flushSync(() => change({ children: ages }));
    if (ages.length <= AGES_IN_SIGHT && ageNotes.current?.hasChildNodes())
      ageNotes.current.scrollIntoView({ block: 'nearest' });
  };

  const guests = (
    <>
      <span className={children.length ? styles.long : undefined}>{formatGuests(t, shown)}</span>
      {children.length > 0 && (
        <span className={styles.short} aria-hidden="true">
          {formatGuestCount(t, shown)}
        </span>
      )}
    </>
  );

  return (
    <>
      <Dropdown label={t('rooms')} value={t('count.rooms', { count: rooms })}>
        <Counter
          field="rooms"
          min={fewestRooms}
          value={party?.rooms}
          onChange={(value) => changeCount({ rooms: value, roomsFor: inRequest ? party?.room : undefined })}
        />
        <div className={styles.notes} role="status">
          {limit && <p>{formatCapacityLimit(t, limit)}</p>}
          {rooms > 1 && <p>{t('adultPerRoom')}</p>}
          {formatRoomSplit(t, shown, handoff.childMaxAge).map(([room, guests]) => (
            <p key={room} className={styles.split}>{`${room}: ${guests}`}</p>
          ))}
          {party && rooms > 1 && !inRequest && !carries(handoff, party).rooms && <p>{t('roomsNext')}</p>}
        </div>
        <p className="small no-js-only">{t('roomsNext')}</p>
      </Dropdown>
      <Dropdown id={GUESTS_ID} grows={children.length === 0} label={t('guests')} value={guests}>
        <Counter
          field="adults"
          min={1}
          name={inRequest ? undefined : QUERY_NAMES.adults}
          deferBelow={asked?.rooms}
          value={party?.adults}
          onChange={(value) => changeCount({ adults: value })}
        />
        <Counter
          field="children"
          min={0}
          deferBelow={children.length}
          value={party?.children.length}
          onChange={(length) =>
            changeCount({ children: Array.from({ length }, (_, child) => children[child] ?? null) })
          }
        />
        <ChildAges ages={children} showsErrors={showsAgeErrors} onChange={chooseAges} />
        <div ref={ageNotes} className={styles.notes} role="status">
          {agesWithin(shown, handoff.childMaxAge + 1).map((age) => (
            <p key={age}>{t('countsAsAdult', { age })}</p>
          ))}
        </div>
        <p className="small no-js-only">{t('childrenNext')}</p>
      </Dropdown>
      <p className="visually-hidden" role="status">
        {announced}
      </p>
    </>
  );
}
