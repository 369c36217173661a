import { findUnpublished } from './prune';

const published = { locales: ['tr', 'de', 'ru'], paths: ['', 'room', 'room/a'], files: ['/videos/own.mp4'] };

test('unlisted pages go, and so do unused films', () => {
  const kept = ['tr.html', 'tr/room/a.html', 'index.html', '404.html', 'videos/own.mp4', 'videos/own.vtt', 'tr/a.pdf'];
  const gone = ['de/blog.html', 'ru/blog_details/_none.html', '_not-found.html', 'videos/sample.mp4', '.DS_Store'];
  expect(findUnpublished([...kept, ...gone], published)).toEqual(gone);
});

test('the router’s payloads go, and other text files stay', () => {
  const kept = ['tr.html', 'tr/room.html', 'index.html', 'robots.txt', '.well-known/security.txt', 'tr/notes.txt'];
  const payloads = ['tr.txt', 'tr/room.txt', 'index.txt', '__next._tree.txt', 'tr/room/a/__next.$d$locale.txt'];
  expect(findUnpublished([...kept, ...payloads], published)).toEqual(payloads);
});
