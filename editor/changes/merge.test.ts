import { listDifferences } from '../history/differences';
import { merge } from './merge';

const dish = (id, price = 10) => ({ id, name: { tr: id }, price });
const mergeField = (base, mine, theirs) => {
  const { value, conflicts } = merge({ base: { field: base }, mine: { field: mine }, theirs: { field: theirs } });
  return conflicts.length > 0 ? conflicts.map(({ type }) => type) : value.field;
};
const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => dish(id));

test.each([
  ['two languages of one text', { tr: 'a', de: 'a' }, { tr: 'b', de: 'a' }, { tr: 'a', de: 'c' }, { tr: 'b', de: 'c' }],
  ['the same change twice', 1, 2, 2, 2],
  ['two additions', [a], [a, b], [a, c], [a, c, b]],
  ['an edit and a move', [a, b], [dish('a', 12), b], [b, a], [b, dish('a', 12)]],
  ['an edit and another item’s removal', [a, b], [a, dish('b', 12)], [b], [dish('b', 12)]],
  ['ticked boxes', ['x', 'y'], ['x', 'y', 'z'], ['y'], ['y', 'z']],
  ['two paragraphs of one text', 'One.\n\nTwo.', 'One!\n\nTwo.', 'One.\n\nTwo!', 'One!\n\nTwo!'],
])('%s merge', (_, base, mine, theirs, merged) => {
  expect(mergeField(base, mine, theirs)).toEqual(merged);
});

test.each([
  ['one number', 1, 2, 3, 'value'],
  ['one paragraph', 'One.\n\nTwo.', 'One!\n\nTwo.', 'One?\n\nTwo.', 'value'],
  ['a removed item that the other has edited', [a, b], [b], [dish('a', 12), b], 'item'],
  ['two orders', [a, b, c, d], [b, a, c, d], [a, b, d, c], 'order'],
  ['a new photo, and the old one’s description', { src: 'a' }, { src: 'b' }, { src: 'a', alt: { tr: 'A' } }, 'value'],
])('%s asks', (_, base, mine, theirs, type) => {
  expect(mergeField(base, mine, theirs)).toEqual([type]);
});

test('history names each changed field, each added and removed item, and a new order', () => {
  expect(listDifferences({ dishes: [a, b, c] }, { dishes: [dish('c', 12), a, d] })).toEqual([
    { path: ['dishes'], before: b },
    { path: ['dishes', 0, 'price'], before: 10, after: 12 },
    { path: ['dishes'], after: d },
    { path: ['dishes'], isReordered: true },
  ]);
});
