import fc from 'fast-check';
import { anySearch, FAMILY, SEEDED } from '@/e2e/support/searches';
import { getRooms } from '@/lib/source/content';
import { agesWithin, getFit, rankByFit } from './fit';
import type { Party } from './search';

const CHILD_MAX_AGE = 11;
const anyCapacity = fc.record({ adults: fc.integer({ min: 1, max: 5 }), children: fc.nat(3) });

/** Puts the guests to bed one by one, which is independent of the rule's arithmetic. */
function bedsEveryone(capacity: { adults: number; children: number }, party: Party, rooms: number): boolean {
  const free = { adults: capacity.adults * rooms, children: capacity.children * rooms };
  for (const age of [...Array<number>(party.adults).fill(30), ...party.children]) {
    if (Number(age) <= CHILD_MAX_AGE && free.children > 0) free.children--;
    else free.adults--;
  }
  return free.adults >= 0;
}

test('names the fewest rooms that bed everyone, each with an adult', () => {
  const fewest = fc.property(anyCapacity, anySearch, (capacity, party) => {
    const choices = Array.from({ length: party.adults - party.rooms + 1 }, (_, more) => party.rooms + more);
    const rooms = choices.find((count) => bedsEveryone(capacity, party, count));
    const expected = rooms ? { kind: rooms === party.rooms ? 'fits' : 'moreRooms', rooms } : { kind: 'tooSmall' };
    expect(getFit(capacity, party, CHILD_MAX_AGE)).toMatchObject(expected);
  });
  fc.assert(fewest, SEEDED);
});

test('lets a child take an adult’s place, never the reverse', () => {
  const kind = (capacity: { adults: number; children: number }, children: number[]) =>
    getFit(capacity, { rooms: 1, adults: 2, children }, CHILD_MAX_AGE).kind;
  expect(kind({ adults: 3, children: 0 }, [11])).toBe('fits');
  expect(kind({ adults: 2, children: 1 }, [11])).toBe('fits');
  expect(kind({ adults: 2, children: 1 }, [12])).toBe('moreRooms');
});

test('ranks every type once, those that fit first, and claims nothing without a capacity', () => {
  const types = fc
    .array(fc.option(anyCapacity, { nil: undefined }))
    .map((list) => list.map((capacity, id) => ({ id, capacity })));
  const ranks = fc.property(types, anySearch, (list, party) => {
    const ranked = rankByFit(list, party, CHILD_MAX_AGE);
    expect(ranked.map(({ id }) => id).sort()).toEqual(list.map(({ id }) => id).sort());
    expect(ranked.map(({ fit }) => `${fit.kind},`).join('')).toMatch(/^(fits,)*(moreRooms,)*(unknown,)*(tooSmall,)*$/);
    for (const { capacity, fit } of ranked) expect(fit.kind === 'unknown').toBe(!capacity);
  });
  fc.assert(ranks, SEEDED);
});

test('a preferred type leads those that fit alike, but none that fits better', () => {
  const types = [2, 4, 3, 1].map((adults) => ({ adults, capacity: { adults, children: 0 } }));
  const ranked = rankByFit(types, { rooms: 1, adults: 2, children: [] }, CHILD_MAX_AGE, ({ adults }) => adults !== 2);
  expect(ranked.map(({ adults }) => adults)).toEqual([3, 4, 2, 1]);
});

test('lists each age in a range once', () => {
  expect(agesWithin({ rooms: 1, adults: 1, children: [12, 3, 4, null, 4, 13] }, 4, 12)).toEqual([4, 12]);
});

test('two adults with children of 4 and 13 fit the three suites, and not the Standard Room', () => {
  const ranked = rankByFit(getRooms(), FAMILY, CHILD_MAX_AGE).map(({ id, fit }) => `${id.at(-1)} ${fit.kind}`);
  expect(ranked).toEqual(['1 fits', '2 fits', '4 fits', '3 moreRooms', '5 unknown', '6 unknown']);
});
