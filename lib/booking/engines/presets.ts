// The formats that docs/hotel/booking.md offers for engines that the site does not know by name.
import { PLACEHOLDER } from '@/lib/model/link-template';
import { splitUrl, withPathSegments, withQueries } from '../url';
import { roomQuery, type LinkBuilder } from './link-builder';

/** The query format's names for the fields that a form can send without scripts. */
export const QUERY_NAMES = { checkin: 'checkinDate', checkout: 'checkoutDate', adults: 'Adult' } as const;

const query: LinkBuilder = (stay, handoff) => {
  const start = splitUrl(handoff.url);
  const params = new URLSearchParams(start.query);
  params.set(QUERY_NAMES.checkin, stay.checkin);
  params.set(QUERY_NAMES.checkout, stay.checkout);
  params.set(QUERY_NAMES.adults, `${stay.adults}`);
  params.set('Child', `${stay.childAges.length}`);
  stay.childAges.forEach((age, index) => params.set(`childAges${index + 1}`, `${age}`));
  params.set('PromotionCode', stay.promo || (params.get('PromotionCode') ?? ''));
  if (handoff.roomsParameter) params.set(handoff.roomsParameter, `${stay.roomCount}`);
  const url = withQueries(`${start.path}?${params}${start.hash}`, roomQuery(handoff, stay.roomCode));
  return { url, omitsRooms: !handoff.roomsParameter };
};

const path: LinkBuilder = (stay, handoff) => {
  const children = stay.childAges.length > 0 ? [stay.childAges.length, ...stay.childAges] : [];
  const guests = [stay.adults, ...children].join('-');
  return { url: withPathSegments(handoff.url, stay.checkin, stay.checkout, guests, `${stay.roomCount}`) };
};

function formatDay(day: string, pattern: string): string {
  return pattern.replace('YYYY', day.slice(0, 4)).replace('MM', day.slice(5, 7)).replace('DD', day.slice(8));
}

const template: LinkBuilder = (stay, { template: text = '' }) => {
  const values: Record<string, string | number> = {
    checkin: stay.checkin,
    checkout: stay.checkout,
    nights: stay.nights,
    rooms: stay.roomCount,
    adults: stay.adults,
    children: stay.childAges.length,
    childAges: stay.childAges.join(','),
    promo: encodeURIComponent(stay.promo ?? ''),
    roomCode: encodeURIComponent(stay.roomCode ?? ''),
  };
  const url = text.replace(PLACEHOLDER, (_, name: string, datePattern?: string) =>
    datePattern ? formatDay(`${values[name]}`, datePattern) : `${values[name]}`,
  );
  return { url, omitsAges: !text.includes('{childAges}'), omitsRooms: !text.includes('{rooms}') };
};

export const PRESETS = { query, path, template };
