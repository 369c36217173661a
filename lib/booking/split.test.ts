import fc from 'fast-check';
import { anySearch, SEEDED } from '@/e2e/support/searches';
import { getFit } from './fit';
import { splitParty } from './split';

const byAge = (ages) => [...ages].sort((a, b) => a - b);

test.each([
  [
    2,
    3,
    [4, 9],
    [
      { adults: 2, children: [4] },
      { adults: 1, children: [9] },
    ],
  ],
  [
    2,
    2,
    [4, 13, 15],
    [
      { adults: 1, children: [13, 4] },
      { adults: 1, children: [15] },
    ],
  ],
  [
    2,
    3,
    [6],
    [
      { adults: 2, children: [] },
      { adults: 1, children: [6] },
    ],
  ],
  [1, 2, [4], [{ adults: 2, children: [4] }]],
  [3, 1, [14, 16], [{ adults: 1, children: [14, 16] }]],
  [2, 2, [4, null], []],
])('%i rooms for %i adults with children of %j', (rooms, adults, children, split) => {
  expect(splitParty({ rooms, adults, children }, 11)).toEqual(split);
});

test('everyone sleeps somewhere once, with a real adult in each room', () => {
  const property = fc.property(anySearch, (search) => {
    const split = splitParty(search, 11);
    expect(split).toHaveLength(search.rooms);
    expect(Math.min(...split.map(({ adults }) => adults))).toBeGreaterThan(0);
    expect(split.reduce((sum, { adults }) => sum + adults, 0)).toBe(search.adults);
    expect(byAge(split.flatMap(({ children }) => children))).toEqual(byAge(search.children));
  });
  fc.assert(property, SEEDED);
});

test('each room’s guests fit any room type that is said to fit the party', () => {
  const capacity = fc.record({ adults: fc.integer({ min: 1, max: 5 }), children: fc.nat(3) });
  const property = fc.property(anySearch, capacity, (search, places) => {
    const fit = getFit(places, search, 11);
    fc.pre('rooms' in fit);
    for (const room of splitParty({ ...search, rooms: fit.rooms }, 11)) {
      expect(getFit(places, { ...room, rooms: 1 }, 11).kind).toBe('fits');
    }
  });
  fc.assert(property, SEEDED);
});
