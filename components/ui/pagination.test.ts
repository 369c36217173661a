import { pageNumbers } from './pagination';

test('of many pages, only the ends and the neighbours are offered', () => {
  expect(pageNumbers(1, 7)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(pageNumbers(20, 50)).toEqual([1, 19, 20, 21, 50]);
});
