import { getPhoto } from '@/lib/photos';
import { expect, test } from './support/test';

test('next start serves the photos and icons from the cache, and nothing else of it', async ({ request }) => {
  const { sources, fallback } = getPhoto({ src: 'scenes/hero.jpg' });
  const types = {
    [sources[0].url]: 'image/avif',
    [fallback.url]: 'image/jpeg',
    '/favicon.ico': 'image/x-icon',
    '/apple-touch-icon.png': 'image/png',
  };
  for (const [url, type] of Object.entries(types)) {
    const headers = (await request.get(url)).headers();
    expect(headers, url).toMatchObject({ 'content-type': type, 'x-content-type-options': 'nosniff' });
    expect(headers['cache-control'].includes('immutable'), url).toBe(url.startsWith('/images/'));
  }
  for (const url of [fallback.url.replace('.jpg', '.json'), '/images/..%2F..%2Fpackage.json']) {
    expect((await request.get(url)).status(), url).toBe(404);
  }
});
