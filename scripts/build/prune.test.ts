import { findUnnamed, findUnpublished } from './prune';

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

test('scripts and picture widths go unless a page leads to them, also by way of a script or a JSON file', () => {
  const kept = {
    'tr.html':
      '/_next/static/chunks/a.js /images/aa-480.avif static/chu"])</script><script>self.__next_f.push([1,"nks/c.css',
    'posts_tr.json': '/images/bb-480.avif',
    '_next/static/chunks/a.js': '"static/chunks/lazy.js"',
    '_next/static/chunks/lazy.js': '"static/chunks/a.js"',
    '_next/static/chunks/c.css': '',
    '_next/static/1/_buildManifest.js': '',
    ...{ 'images/aa-480.avif': '', 'images/aa-800.avif': '', 'images/bb-480.avif': '', 'images/cc.jpg': '' },
  };
  const gone = {
    '_next/static/chunks/off.js': '"static/chunks/off-lazy.js"',
    '_next/static/chunks/off-lazy.js': '',
    '_next/static/1/_ssgManifest.js': '',
    'images/cc-480.avif': '',
  };
  const files = { ...kept, ...gone };
  expect(findUnnamed(Object.keys(files), (file) => files[file])).toEqual(Object.keys(gone));
});
