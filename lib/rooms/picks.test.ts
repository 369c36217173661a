import { pickedRows } from './picks';

const ROWS = [
  { id: 'view', cells: ['Forest', 'Forest', 'Lake'] },
  { id: 'wifi', cells: [true, true, true] },
  { id: 'balcony', cells: [true, false, true] },
  { id: 'sauna', cells: [false, false, true] },
];
const outline = (columns) => pickedRows(ROWS, columns).map(({ id, same }) => (same ? `=${id}` : id));

test('rows are judged among the picked rooms alone', () => {
  expect(outline([0, 1, 2])).toEqual(['view', 'balcony', 'sauna', '=wifi']);
  expect(outline([0, 1])).toEqual(['=view', 'balcony', '=wifi']);
  expect(outline([0, 2])).toEqual(['view', 'sauna', '=wifi', '=balcony']);
  expect(pickedRows(ROWS, [1, 2])[0].cells).toEqual(['Forest', 'Lake']);
});
