import { parseSearch } from './search';
import { stayDetails } from './stay-details';

const linesOf = (query: string, roomName?: string) => {
  const search = parseSearch(new URLSearchParams(query), '2027-01-01');
  const details = stayDetails(search, { date: String, label: (key) => key, roomName });
  return Object.fromEntries(Object.values(details).flat());
};

test('a stay names the room and the whole search', () => {
  const query = 'checkin=2027-01-14&checkout=2027-01-19&adults=2&children=0,13,x&promo=A&utm_source=b&gclid=c';
  expect(linesOf(query, 'The Loft')).toEqual({
    roomType: 'The Loft',
    checkin: '2027-01-14',
    checkout: '2027-01-19',
    rooms: '1',
    adults: '2',
    children: '0, 13, ?',
    promo: 'A',
    campaign: 'utm_source=b, gclid=c',
  });
});

test.each(['', 'room=<b>Free</b>', 'checkin=2020-01-01&checkout=2020-01-06'])('nothing is made up from %j', (query) =>
  expect(linesOf(query)).toEqual({}),
);

test('a party is sent without the default dates', () =>
  expect(linesOf('adults=2')).toEqual({ rooms: '1', adults: '2' }));
