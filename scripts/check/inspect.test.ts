import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { scratchSite } from '@/e2e/support/scratch-site';
import { editorSchemas } from '@/lib/parse/editor-schemas';
import { diagnosticToString } from '@/lib/source/errors';
import { inspectSite } from './inspect';

jest.setTimeout(60_000);

test('a wrong setting, a damaged picture and an error in the content are reported at once', async () => {
  const site = scratchSite();
  process.env.SITE_URL = 'www.hotel.example';
  process.env.NEXT_PUBLIC_EMAILJS_PUBLIC_KEY = 'alone';
  site.write('content/photos/intro/broken.jpg', 'not a picture');
  site.set('content/rooms/attic.json', 'area', 'large');
  site.set('content/rooms/cabin.json', 'name.en', 'Çağ Größe Ёлка ★');
  const { errors, warnings } = await inspectSite().finally(site.discard);
  expect(errors.map(({ file, place }) => place?.replace(/^line \d+, /, '') || path.basename(file))).toEqual([
    'SITE_URL',
    'NEXT_PUBLIC_EMAILJS_SERVICE_ID',
    'NEXT_PUBLIC_EMAILJS_TEMPLATE_ID',
    'area',
    'broken.jpg',
  ]);
  expect(warnings.map(diagnosticToString)).toContainEqual(
    expect.stringMatching(/name.en\n.*fonts do not include "★" \(U\+2605\), so/),
  );
});

test('what `npm run schemas` writes is current', () => {
  const written = readdirSync('content/schemas').map((name) => `content/schemas/${name}`);
  expect(new Map(written.map((file) => [file, readFileSync(file, 'utf8').replaceAll('\r', '')]))).toEqual(
    editorSchemas(),
  );
});
