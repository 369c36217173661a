// Every page's script contains these functions, so what the server can work out belongs in lib/model/engines.ts.
import type { EngineName } from '@/lib/model/engines';
import { engineUrl, type Guests, type LinkBuilder } from './link-builder';

/** `A,A,4,9` for two adults with children of 4 and 9. */
function guestList({ adults, childAges }: Guests): string {
  return [...Array<string>(adults).fill('A'), ...childAges].join(',');
}

const exely: LinkBuilder = (stay, handoff) => {
  // No source shows how to list a room without children beside one with them, so such a party goes as one group.
  const omitsRooms = stay.childAges.length > 0 && stay.rooms.some((room) => room.childAges.length === 0);
  const groups = omitsRooms ? [stay] : stay.rooms;
  const adults = groups.map((group) => group.adults).join(',');
  const ages = stay.childAges.length > 0 ? groups.map((group) => group.childAges.join(';')).join(',') : '';
  const query = `date=${stay.checkin}&nights=${stay.nights}&adults=${adults}&children-age=${ages}`;
  return { url: engineUrl(handoff, stay, query), omitsRooms };
};

const rezervasyonal: LinkBuilder = (stay, handoff) => {
  const dates = `Checkin=${stay.checkin}&Checkout=${stay.checkout}`;
  const guests = `Adult=${stay.adults}&child=${stay.childAges.length}&ChildAges=${stay.childAges.join('+')}`;
  return { url: engineUrl(handoff, stay, dates, guests), omitsRooms: true };
};

const hotelrunner: LinkBuilder = (stay, handoff) => {
  const rooms = stay.rooms.map(({ adults, childAges }) => ({
    adult_count: adults,
    guest_count: adults + childAges.length,
    child_count: childAges.length,
    child_ages: childAges,
  }));
  const search = JSON.stringify({
    checkin_date: stay.checkin,
    checkout_date: stay.checkout,
    day_count: stay.nights,
    room_count: stay.roomCount,
    total_adult: stay.adults,
    total_child: stay.childAges.length,
    rooms,
    // The same rooms again, as an object whose keys are their indexes.
    guest_rooms: { ...rooms },
  });
  return { url: engineUrl(handoff, stay, `search=${encodeURIComponent(search)}`) };
};

const synxis: LinkBuilder = (stay, handoff) => {
  // No source shows ages across several rooms, only an empty entry for each room where there are no children.
  const omitsAges = stay.roomCount > 1 && stay.childAges.length > 0;
  const ages = omitsAges ? '' : stay.rooms.map((room) => room.childAges.join('%7C')).join(',');
  const adults = stay.rooms.map((room) => room.adults).join(',');
  const children = stay.rooms.map((room) => room.childAges.length).join(',');
  const dates = `arrive=${stay.checkin}&depart=${stay.checkout}`;
  const guests = `rooms=${stay.roomCount}&adult=${adults}&child=${children}&childages=${ages}`;
  return { url: engineUrl(handoff, stay, dates, guests), omitsAges };
};

const simpleBooking: LinkBuilder = (stay, handoff) => {
  const query = `in=${stay.checkin}&out=${stay.checkout}&guests=${guestList(stay)}`;
  return { url: engineUrl(handoff, stay, query), omitsRooms: true };
};

const seekda: LinkBuilder = (stay, handoff) => {
  const query = [`skd-checkin=${stay.checkin}&skd-checkout=${stay.checkout}&skd-total-rooms=${stay.roomCount}`];
  stay.rooms.forEach(({ adults, childAges }, index) => {
    const room = `room${index + 1}`;
    query.push(`adult_${room}=${adults}&child_${room}=${childAges.length}`);
    // `child_room1_age4=2` means two children aged 4.
    for (const age of new Set(childAges)) {
      query.push(`child_${room}_age${age}=${childAges.filter((other) => other === age).length}`);
    }
  });
  return { url: engineUrl(handoff, stay, ...query) };
};

const mews: LinkBuilder = (stay, handoff) => {
  const dates = `mewsStart=${stay.checkin}&mewsEnd=${stay.checkout}&mewsRoute=rooms`;
  const guests = `mewsAdultCount=${stay.adults}&mewsChildCount=${stay.childAges.length}`;
  return { url: engineUrl(handoff, stay, dates, guests), omitsAges: true, omitsRooms: true };
};

const siteminder: LinkBuilder = (stay, handoff) => {
  const dates = `checkInDate=${stay.checkin}&checkOutDate=${stay.checkout}`;
  const guests = `items[0][adults]=${stay.adults}&items[0][children]=${stay.childAges.length}&items[0][infants]=0`;
  return { url: engineUrl(handoff, stay, dates, guests), omitsAges: true, omitsRooms: true };
};

const cloudbeds: LinkBuilder = (stay, handoff) => {
  const dates = `checkin=${stay.checkin}&checkout=${stay.checkout}`;
  const guests = `adults=${stay.adults}&kids=${stay.childAges.length}`;
  return { url: engineUrl(handoff, stay, dates, guests), omitsAges: true, omitsRooms: true };
};

const bookingCom: LinkBuilder = (stay, handoff) => {
  const dates = `checkin=${stay.checkin}&checkout=${stay.checkout}`;
  const guests = `group_adults=${stay.adults}&group_children=${stay.childAges.length}`;
  const ages = stay.childAges.map((age) => `age=${age}`);
  const rooms = stay.roomCount > 1 ? stay.rooms.map((room, index) => `room${index + 1}=${guestList(room)}`) : [];
  return { url: engineUrl(handoff, stay, dates, guests, ...ages, `no_rooms=${stay.roomCount}`, ...rooms) };
};

export const NAMED_ENGINES: Record<EngineName, LinkBuilder> = {
  exely,
  rezervasyonal,
  hotelrunner,
  synxis,
  'simple-booking': simpleBooking,
  seekda,
  mews,
  siteminder,
  cloudbeds,
  'booking-com': bookingCom,
};
