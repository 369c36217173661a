import { findUnwantedFiles } from './prune';

const published = { locales: ['tr', 'de', 'ru'], paths: ['', 'room', 'room/a'] };

test('pages that the route table lacks are removed', () => {
  const kept = ['tr.html', 'tr/room/a.html', 'index.html', '404.html', 'tr/a.pdf'];
  const removed = ['de/blog.html', 'ru/blog_details/_none.html', '_not-found.html'];
  expect(findUnwantedFiles([...kept, ...removed], published)).toEqual(removed);
});

test('the router’s payloads are removed, and robots.txt stays', () => {
  const kept = ['tr.html', 'tr/room.html', 'index.html', 'robots.txt'];
  const payloads = ['tr.txt', 'tr/room.txt', 'index.txt', '__next._tree.txt', 'tr/room/a/__next.$d$locale.txt'];
  expect(findUnwantedFiles([...kept, ...payloads], published)).toEqual(payloads);
});
