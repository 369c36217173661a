import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import sharp from 'sharp';
import { readMarkdown } from '@/lib/messages/markdown';
import { postContent } from '@/lib/model/content-types/blog';
import { plainText } from '@/lib/parse/markdown-tree';
import { pageHref } from '@/lib/routing/routes';
import { getLanguages, list } from '@/lib/source/content';
import { findOnPath, installDebianPackage } from '@/scripts/support/browser';
import { listFiles } from '@/scripts/support/files';
import { readPage } from '../support/pages';
import { copyProject, mustRun, run } from '../support/project';
import { editorOf, inAllLanguages } from '../support/scratch-site';
import { RESORT } from '../support/sites';
import { expect, test } from '../support/test';

const NAME = 'Gölbaşı Lodge';
/** From the range that Ofcom keeps for fiction. */
const PHONE = '+44 20 7946 0958';
const PRICE = 1250.5;
const TRACE =
  /kar(c|ç|c\u0327|\\u00e7|\\xe7|%c3%a7|&ccedil;|&#231;|&#xe7;|Ã§)am|карчам|Kar is snow|\+?90[ ]?000[ ]?000|Çamlık Yolu/i;
const STACK_TRACE = /^\s+at .+:\d+/m;

let dir: string;
let site: ReturnType<typeof editorOf>;

function pdfText(file: string) {
  const { status, stdout } = spawnSync('pdftotext', ['-htmlmeta', site.at(file), '-'], { encoding: 'utf8' });
  expect(status, 'pdftotext (Poppler) reads the factsheet').toBe(0);
  return stdout.replace(/\s+/g, ' ');
}

function structuredData(html: string) {
  return [...html.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/g)].map(([, json]) => json).join();
}

const visibleText = (html: string) => html.replace(/<script[^]*?<\/script>|<[^>]+>/g, ' ');

// Each step is a section of docs/hotel/editing.md, and starts from the site that the one before has left.
test.describe.configure({ mode: 'serial', timeout: 15 * 60_000 });

test.beforeAll(() => {
  // An installation may have to wait for another worker's.
  test.setTimeout(10 * 60_000);
  if (!findOnPath('pdftotext')) installDebianPackage('poppler-utils');
  if (!findOnPath('pdftotext')) throw new Error('This test needs pdftotext: sudo apt-get install poppler-utils');
  dir = copyProject('rebrand');
  site = editorOf(dir);
  for (const folder of ['content', 'messages']) {
    site.remove(folder);
    cpSync(`${RESORT}/${folder}`, site.at(folder), { recursive: true });
  }
  cpSync('e2e/fixtures/resort/public', site.at('public'), { recursive: true });
});

test.afterAll(() => dir && rmSync(dir, { recursive: true, force: true }));

test('the sample has no warning, and its posts have some length and a summary that suits a search result', () => {
  expect(mustRun(dir, 'npm run check')).toContain('Found no errors and no warnings.');
  for (const locale of getLanguages()) {
    for (const { id } of list(postContent)) {
      const summary = readPage(pageHref(locale, 'post', id))
        .querySelector('meta[name=description]')
        ?.getAttribute('content');
      expect(summary, `${id} in ${locale}`).toMatch(/^.{110,160}$/);
      expect(plainText(readMarkdown(postContent, id, locale).blocks).length, `${id} in ${locale}`).toBeGreaterThan(
        1000,
      );
    }
  }
});

test('deleting the sample marks does not get the sample past the launch check', () => {
  expect(run(dir, 'npm run check:launch').output).toContain('content/documents/kvkk/tr.md: This text is a sample');
  for (const file of listFiles(dir + '/content').filter((name) => /\.(json|md)$/.test(name))) {
    site.replace(`content/${file}`, /"?sample"?:\s*true,?|<!--\s*sample[^]*?-->/g, '');
  }
  const { ok, output } = run(dir, 'npm run check:launch');
  expect(ok).toBe(false);
  expect(output).not.toMatch(/marked as a sample|Build errors/);
  const tasks = [
    ...'name contact.phone contact.email contact.website address.street address.latitude rating hotelCode members[0].name members[5].name'
      .split(' ')
      .map((key) => `, ${key}\n`),
    ...getLanguages().map((locale) => `blocks[1].text.${locale}`),
    ...['logo.svg', 'icon.svg', 'SITE_URL', 'EMAILJS'],
  ];
  expect(tasks.filter((task) => !output.includes(task))).toEqual([]);

  const counts = [...output.matchAll(/These (\d+) pictures are|This picture is/g)].map(([, count = 1]) =>
    Number(count),
  );
  const pictures = listFiles(site.at('content/photos')).filter((file) => file.endsWith('.jpg'));
  expect(counts.reduce((sum, count) => sum + count, 0)).toBe(pictures.length);
});

test('a new room is told which words and photos it needs', () => {
  for (const number of [3, 4, 5, 6]) {
    site.remove(`content/rooms/room_details_${number}.json`);
    site.set('content/rates.json', `rooms.room_details_${number}`, undefined);
  }
  const words = {
    name: { tr: 'Loft' },
    summary: inAllLanguages('Loft, {hotelName}.'),
    description: inAllLanguages('Loft: {hotelPhone}.'),
  };
  const loft = { ...words, area: 40, bedrooms: 1, view: 'forest', amenities: ['wifi'], fromPrice: '1.250,50' };
  site.write('content/rooms/loft.json', JSON.stringify(loft, null, 2));
  const { ok, output } = run(dir, 'npm run check');
  expect(ok).toBe(false);
  expect(output).toMatch(/fromPrice[^]*Write 1250\.5/);
  expect(output).toContain('There is no picture in the folder "rooms/loft"');
  expect(output).toMatch(/rooms\/loft.json: line \d+, name/);
  expect(output).not.toMatch(STACK_TRACE);
});

test('another hotel, with three room types and no blog, passes the launch check', async () => {
  const hotel = {
    name: NAME,
    legalName: 'Gölbaşı Turizm A.Ş.',
    contact: { phone: PHONE, email: 'desk@golbasi.test', website: 'https://golbasi.test' },
    address: {
      street: 'Göl Yolu 2',
      district: 'Yayla',
      town: 'Erzurum',
      country: 'TR',
      latitude: 39.8,
      longitude: 41.2,
    },
    currency: 'EUR',
    social: [{ name: 'Instagram', url: 'https://social.test/golbasi' }],
    rating: undefined,
    liveCamera: undefined,
    sisterHotels: undefined,
  };
  for (const [key, value] of Object.entries(hotel)) site.set('content/hotel.json', key, value);
  site.set('content/rooms/loft.json', 'fromPrice', PRICE);
  site.set('content/rooms/loft.json', 'name', inAllLanguages('Loft'));
  for (const locale of getLanguages()) {
    site.replace(`content/documents/kvkk/${locale}.md`, 'karcam@kep.example', 'golbasi@kep.test');
  }
  site.write(
    'content/legal-notice.json',
    '{ "registerNumber": "0123456789000015", "certifiedEmail": "golbasi@kep.test" }',
  );
  for (const introduction of ['blocks.1', 'blocks.2']) {
    site.set('content/home.json', `${introduction}.title`, inAllLanguages('{hotelName}'));
    site.set('content/home.json', `${introduction}.text`, inAllLanguages('{hotelName}, Erzurum.'));
  }
  const [manager] = JSON.parse(site.read('content/team.json')).members;
  site.set('content/team.json', 'members', [{ ...manager, name: 'Deniz Göl', email: undefined, social: undefined }]);
  site.set('content/offers/hamam-days.json', 'rooms', ['loft']);
  site.set('content/blog.json', 'enabled', false);
  site.set('content/site.json', 'film', undefined);
  site.write('content/booking.json', '{ "url": "https://engine.test/{lang}", "hotelCode": "4711" }');

  const pictures = listFiles(site.at('content/photos')).filter((file) => file.endsWith('.jpg'));
  site.remove('content/photos');
  for (const [index, file] of [...pictures, 'rooms/loft/Şömine (2).JPG'].entries()) {
    const create = { width: 96 + index, height: 64, channels: 3 as const, background: '#468' };
    site.write(`content/photos/${file}`, await sharp({ create }).jpeg().toBuffer());
  }
  for (const name of ['logo', 'icon']) {
    site.write(
      `public/${name}.svg`,
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 8l4-8 4 8z"/></svg>',
    );
  }
  copyFileSync(site.at('.env.example'), site.at('.env'));
  site.replace('.env', /^SITE_URL=/m, '$&https://golbasi.test/');
  site.replace('.env', /^NEXT_PUBLIC_EMAILJS_\w+=/gm, '$&key');

  // The facts are its own now, and the words still promise what the sample does.
  const { ok, output } = run(dir, 'npm run check:launch');
  expect([ok, output]).toEqual([false, expect.stringMatching(/venues\.json: \d+\n[^]*fondue/i)]);
  const files = [...output.matchAll(/^\[ \] (\S+): \d+$/gm)].map(([, file]) => file);
  mustRun(dir, `npm run check:launch -- --confirm ${files.join(' ')}`);
  expect(run(dir, 'npm run check:launch').output).toMatch(
    /snow\.json: The snow report and its weather are an example[^]*: 2 to do/,
  );
  site.write('content/snow.json', '{ "date": "2027-01-14", "summitDepth": 120 }');
  expect(run(dir, 'npm run check:launch').output).toMatch(/built for a fixed day[^]*SITE_DATE[^]*: 1 to do/);
  expect(mustRun(dir, 'npm run check:launch', { SITE_DATE: '' })).toContain('No sample content is left');
});

test('its export contains no trace of the sample, nor of the rooms and the blog that it dropped', () => {
  mustRun(dir, 'npm run build');
  const files = listFiles(site.at('out'));
  const textOf = (file: string) => (file.endsWith('.pdf') ? pdfText(`out/${file}`) : '') + site.read(`out/${file}`);
  expect(files.filter((file) => file.endsWith('.pdf'))).toHaveLength(getLanguages().length);
  expect(files.filter((file) => TRACE.test(file) || TRACE.test(textOf(file)))).toEqual([]);

  const samplePictures = new Set(readdirSync('.cache/photos').map((name) => `images/${name}`));
  expect(files.filter((file) => samplePictures.has(file) || file.endsWith('.mp4'))).toEqual([]);
  expect(files.filter((file) => /^en\/room\/[^/]+\.html$/.test(file))).toEqual(
    ['loft', 'room_details_1', 'room_details_2'].map((id) => `en/room/${id}.html`),
  );
  const gone = /\/(blog(_details)?|room_details_[3-6]|(booking|link)_notice)\b/;
  const pages = files.filter((file) => /\.(html|xml)$/.test(file));
  expect(files.filter((file) => gone.test(file))).toEqual([]);
  expect(pages.filter((file) => gone.test(site.read(`out/${file}`)))).toEqual([]);
});

test('the one edit of name, phone and price has reached the pages, the structured data and the factsheet', () => {
  for (const page of listFiles(site.at('out')).filter((file) => /^(tr|en|de|ru)(\/.*)?\.html$/.test(file))) {
    const html = readFileSync(site.at(`out/${page}`), 'utf8');
    for (const fact of [NAME, PHONE]) {
      expect(visibleText(html).replaceAll('\u00a0', ' ').includes(fact), `${fact} on ${page}`).toBe(true);
      expect(structuredData(html).includes(fact), `${fact} in the JSON-LD of ${page}`).toBe(true);
    }
  }
  const prices = { tr: '€1.250,50', en: '€1,250.50', de: '1.250,50 €', ru: '1 250,50 €' };
  for (const locale of getLanguages()) {
    for (const page of ['', '/room', '/room/loft', '/find_room']) {
      expect(visibleText(site.read(`out/${locale}${page}.html`)).replace(/\s+/g, ' ')).toContain(prices[locale]);
    }
    expect(structuredData(site.read(`out/${locale}/room/loft.html`))).toContain(`"price":${PRICE}`);
    const factsheet = pdfText(`out/factsheet_${locale}.pdf`);
    for (const fact of [NAME, PHONE, 'Loft', prices[locale]]) expect(factsheet).toContain(fact);
  }
});
