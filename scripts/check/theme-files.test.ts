import { readFileSync } from 'node:fs';
import { scratchSite } from '@/e2e/support/scratch-site';
import { formatProblem } from '@/lib/source/errors';
import { inspectSite } from './inspect';

const NASKH = 'node_modules/@expo-google-fonts/noto-naskh-arabic/400Regular/NotoNaskhArabic_400Regular.ttf';

let site: ReturnType<typeof scratchSite>;
jest.setTimeout(60_000);
beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

async function inspect(theme: object) {
  site.write('content/theme.json', JSON.stringify(theme));
  const { errors, warnings } = await inspectSite();
  return { errors: errors.map(formatProblem), warnings: warnings.map(formatProblem) };
}

test('tells every mistake of theme.json and its files at once', async () => {
  for (const name of ['text.ttf', 'logo.png', 'icon.svg']) site.write(`content/brand/${name}`, 'something else');
  const { errors } = await inspect({
    brand: 'red',
    fonts: { heading: 'text.ttf', body: 'txet.ttf' },
    logo: { onDark: 'logo.png' },
    icon: 'icon.svg',
    homeSections: ['rooms', 'rooms'],
  });
  const expected = [
    /brand\n[^]*#8a1c2b/,
    /text.ttf\n.*read as a font/,
    /fonts.body\n[^]*Did you mean "text.ttf"/,
    /logo.png\n.*read as a picture/,
    /icon.svg\n.*not an SVG/,
    /homeSections\n[^]*once/,
  ];
  expect(errors).toEqual(expect.arrayContaining(expected.map((pattern) => expect.stringMatching(pattern))));
  expect(errors).toHaveLength(expected.length);
});

test('the warning of missing letters follows the fonts of each language', async () => {
  site.write('content/brand/naskh.ttf', readFileSync(NASKH));
  site.setWords('ui.close', 'ب');
  const { errors, warnings } = await inspect({ fonts: { languages: { de: { body: 'naskh.ttf' } } } });
  const lacking = warnings.filter((text) => text.includes('U+0628')).map((text) => /(\w+)\.json/.exec(text)?.[1]);
  expect([errors, lacking.sort()]).toEqual([[], ['en', 'ru', 'tr']]);
});
