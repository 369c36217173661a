import { TODAY } from '@/e2e/support/searches';
import { editSearch, readSearch, type SearchEdit } from './edit-search';
import { searchQuery } from './search';

const after = (query: string, ...edits: SearchEdit[]) =>
  edits.reduce((state, edit) => editSearch(state, edit, {}), readSearch(query, TODAY, {})).search;
const STAY = 'checkin=2027-01-14&checkout=2027-01-21';

test.each<[string, string, SearchEdit[], string]>([
  ['stays when chosen first', '', [{ checkout: '2027-01-21' }, { checkin: '2027-01-14' }], '2027-01-21'],
  ['follows while it is not chosen', '', [{ checkin: '2027-03-01' }, { checkin: '2027-02-01' }], '2027-02-06'],
  ['keeps the nights when check-in passes it', STAY, [{ checkin: '2027-02-01' }], '2027-02-08'],
  ['returns after a half-typed check-in', STAY, [{ checkin: '2027-11-15' }, { checkin: '2027-01-15' }], '2027-01-21'],
  ['takes no nights from a default', '', [{ checkout: '2027-03-01' }, { checkin: '2027-03-10' }], '2027-03-15'],
])('check-out %s', (_, query, edits, checkout) => expect(after(query, ...edits).checkout).toBe(checkout));

test('a further room adds an adult, and the guest’s own count returns', () => {
  expect(after('adults=3', { rooms: 12 })).toMatchObject({ rooms: 12, adults: 12 });
  expect(after('adults=3', { rooms: 12 }, { rooms: 2 })).toMatchObject({ rooms: 2, adults: 3 });
});

test('a room goes with its adult', () => expect(after('rooms=3&adults=3', { adults: 2 }).rooms).toBe(2));

test('only what the guest chose is written', () => {
  expect(searchQuery(after('promo=A', { room: 'loft' }))).toBe('promo=A&room=loft');
  expect(searchQuery(after('', { adults: 2 }))).toBe('rooms=1&adults=2');
});
