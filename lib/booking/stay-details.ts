import { isChosen, type Search } from './search';

type Detail = [label: string, value: string];
type StayLabel = 'roomType' | 'checkin' | 'checkout' | 'rooms' | 'adults' | 'children' | 'offer' | 'promo' | 'campaign';

interface StayTexts {
  date: (day: string) => string;
  label: (key: StayLabel) => string;
  /** Taken from the content, never from the URL, so that a link cannot put its own text into a message. */
  roomName?: string;
  /** Set only if the offer applies. */
  offerName?: string;
}

const UNKNOWN_AGE = '?';

/** A search as lines of a message. Default dates and guests are left out, because the guest did not choose them. */
export function stayDetails(
  search: Search,
  { date, label, roomName = '', offerName }: StayTexts,
): Record<'stay' | 'extras' | 'campaign', Detail[]> {
  const lines = (values: Partial<Record<StayLabel, string>>): Detail[] =>
    Object.entries(values).flatMap(([key, value]): Detail[] => (value ? [[label(key as StayLabel), value]] : []));
  const dates = { checkin: date(search.checkin), checkout: date(search.checkout) };
  const children = search.children.map((age) => age ?? UNKNOWN_AGE).join(', ');
  const party = { rooms: `${search.rooms}`, adults: `${search.adults}`, children };
  const campaign = Object.entries(search.campaign ?? {}).map((pair) => pair.join('='));
  return {
    stay: lines({ roomType: roomName, ...(!search.defaultDates && dates), ...(isChosen(search) && party) }),
    extras: lines({ offer: offerName, promo: search.promo }),
    campaign: lines({ campaign: campaign.join(', ') }),
  };
}
