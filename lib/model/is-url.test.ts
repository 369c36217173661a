import { webUrl } from './fields';

test('a URL with a Latin-1 letter stays valid, however many have been checked', () => {
  const results = Array.from({ length: 30_000 }, () => webUrl.safeParse('https://müller.test/küche').success);
  expect(new Set(results)).toEqual(new Set([true]));
});
