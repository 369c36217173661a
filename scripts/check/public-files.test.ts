import { readFileSync, truncateSync } from 'node:fs';
import { FilePathSource } from 'mediabunny';
import sharp from 'sharp';
import { scratchSite } from '@/e2e/support/scratch-site';
import { checkSnapshot } from '@/lib/check';
import { remuxWithoutMetadata } from '@/lib/films/remux';
import { diagnosticToString } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { getSettings } from '@/lib/source/settings';
import { checkPublicFiles } from './public-files';

const MEBIBYTE = 2 ** 20;
const fixture = (name: string) => readFileSync(`e2e/fixtures/films/${name}`);
const NOTHING = { errors: [], warnings: [] };

const project = process.cwd();
let site: ReturnType<typeof scratchSite>;
beforeEach(() => {
  site = scratchSite();
  delete process.env.DEPLOY_TARGET;
  site.set('content/site.json', 'film', { landscape: '/uploads/film.mp4' });
  site.write('public/uploads/film.mp4', fixture('located.mp4'));
});
afterEach(() => site.discard());

/** public/ is always the one in the working folder. */
async function check() {
  process.chdir(site.at(''));
  try {
    const { errors, warnings } = await checkPublicFiles(checkSnapshot(readSnapshot()).content, getSettings());
    const worded = (diagnostics: typeof errors) =>
      diagnostics.map((found) => diagnosticToString(formatForTerminal(found)));
    return { errors: worded(errors), warnings: worded(warnings) };
  } finally {
    process.chdir(project);
  }
}

function writeOfSize(file: string, bytes: number) {
  site.write(file, fixture('located.mp4'));
  truncateSync(site.at(file), bytes);
}

test('an H.264 film passes', async () => {
  expect(await check()).toEqual(NOTHING);
});

test.each([
  ['hevc.mp4', 'warnings', /HEVC \(H\.265\)/],
  ['h264-10-bit.mp4', 'warnings', /10-bit/],
  ['located.webm', 'warnings', /VP9/],
  ['mpeg4.mp4', 'errors', /MPEG-4 Part 2/],
  ['sound-only.mp4', 'errors', /has no video track/],
])('%s is among the %s, with its cause and the fix', async (name, level, cause) => {
  site.write('public/uploads/film.mp4', fixture(name));
  const found = await check();
  expect(found).toEqual({ ...NOTHING, [level]: [expect.stringMatching(cause)] });
  expect(found[level][0]).toMatch(/film\.mp4\n[^]*Fix: .*MP4 with H\.264/);
});

test('a film that is cut short, or is no film, is refused', async () => {
  const indexFirst = await remuxWithoutMetadata(new FilePathSource('e2e/fixtures/films/h264-10-bit.mp4'));
  for (const bytes of [indexFirst.subarray(0, -200), fixture('located.mp4').subarray(0, 900), 'words', '']) {
    site.write('public/uploads/film.mp4', bytes);
    expect((await check()).errors).toEqual([expect.stringMatching(/cannot be read as a film/)]);
  }
});

test('the summer’s film is checked too', async () => {
  site.write('content/summer.json', JSON.stringify({ from: '05-01', until: '10-01', film: { landscape: '/b.mp4' } }));
  site.write('public/b.mp4', fixture('hevc.mp4'));
  expect((await check()).warnings).toEqual([expect.stringMatching(/b\.mp4\n.*HEVC/)]);
});

test.each(['2027-01-01', '2027-06-01'])(
  'what the build would refuse of a post of %s is refused first',
  async (date) => {
    const jpeg = await sharp({ create: { width: 64, height: 64, channels: 3, background: '#468' } })
      .withExif({ IFD0: { ImageDescription: 'x'.repeat(500) } })
      .jpeg()
      .toBuffer();
    const linked = {
      'cut.jpg': jpeg.subarray(0, 400),
      'cut.mp4': fixture('located.mp4').subarray(0, 900),
      'cut.svg': `<svg><image href="data:image/jpeg;base64,${jpeg.toString('base64', 0, 400)}"/></svg>`,
      'whole.jpg': jpeg,
    };
    for (const [name, bytes] of Object.entries(linked)) site.write(`public/uploads/${name}`, bytes);
    site.write('public/uploads/unused.jpg', linked['cut.jpg']);
    site.write('content/blog.json', '{}');
    const links = Object.keys(linked).map((name) => `[A file](/uploads/${name})`);
    const head = `---\ntitle: News\ndate: ${date}\ncategory: news\nphoto: { src: a.jpg }\n---`;
    site.write('content/blog/news/index.en.md', `${head}\n${links.join(' ')}`);
    expect((await check()).errors).toEqual(
      [/cut\.jpg\n.*ends too early/, /cut\.mp4\n[^]*H\.264/, /cut\.svg\n/].map((text) => expect.stringMatching(text)),
    );
  },
);

test('a published file may have 25 MiB, and an upload that nothing names any size', async () => {
  writeOfSize('public/uploads/film.mp4', 200e6);
  writeOfSize('public/brochure.pdf', 25 * MEBIBYTE + 1);
  writeOfSize('public/menu.pdf', 25 * MEBIBYTE);
  writeOfSize('public/uploads/old.pdf', 30 * MEBIBYTE);
  const tooLarge = [/brochure\.pdf\n.*26 MiB.*25 MiB/, /film\.mp4\n.*191 MiB.*25 MiB/].map((text) =>
    expect.stringMatching(text),
  );
  expect(await check()).toEqual({ errors: tooLarge, warnings: [] });
  process.env.DEPLOY_TARGET = 'folder';
  expect(await check()).toEqual({ errors: [], warnings: tooLarge });
});
