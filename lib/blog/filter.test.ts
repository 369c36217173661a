import { filterHref, listPosts, readFilter } from './filter';

const filter = (query: string) => readFilter(new URLSearchParams(query));

const posts = Array.from({ length: 14 }, (_, id) => ({
  id,
  href: `/${id}`,
  category: id % 2 ? 'odd' : 'even',
  tags: id < 4 ? ['low'] : [],
}));

test.each([
  ['', [0, 1, 2, 3, 4, 5], 1, 3],
  ['page=2', [6, 7, 8, 9, 10, 11], 2, 3],
  ['page=99', [12, 13], 3, 3],
  ...['0', '-1', '1.5', 'x'].map((page) => [`page=${page}`, [0, 1, 2, 3, 4, 5], 1, 3]),
  ['category=odd&page=2', [13], 2, 2],
  ['category=odd&tag=low', [1, 3], 1, 1],
  ['tag=high&page=3', [], 1, 1],
] as [string, number[], number, number][])('?%s lists %j', (query, ids, page, pages) => {
  expect(listPosts(posts, filter(query))).toMatchObject({ posts: ids.map((id) => ({ id })), page, pages });
});

test('a URL contains only what differs from the defaults, and reads back the same', () => {
  const chosen = { q: 'a&b=#ç', category: 'spa', tag: null, page: 2 };
  expect(filterHref('/en/blog', { page: 1, q: '' })).toBe('/en/blog');
  expect(readFilter(new URL(filterHref('/en/blog', chosen), 'http://localhost').searchParams)).toEqual(chosen);
});
