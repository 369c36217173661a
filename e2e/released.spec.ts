// What README.md and docs/hotel promise to hotels. To take something away, give its upgrade step in CHANGELOG.md.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { getSettings } from '@/lib/source/settings';
import { bookingForm, handedOverBy } from './support/booking';
import { mailForm } from './support/mail';
import { exportedPath } from './support/pages';
import { mustRun } from './support/project';
import { DESKTOP } from './support/screens';
import { expect, interceptEngine, open, test, messagesFor } from './support/test';

const PAGES = [
  '',
  '/room',
  '/find_room',
  '/service_details',
  '/pricing',
  '/blog',
  '/contact',
  '/GalleryInner',
  '/SkiInner',
  '/offers',
  '/offers/first-snow',
  '/spa',
  '/arrival',
  '/faq',
];
const FILES = [
  'index.html',
  '404.html',
  'sitemap.xml',
  'robots.txt',
  'favicon.ico',
  'apple-touch-icon.png',
  '_headers',
  '_redirects',
  'nginx.conf',
  'vercel.json',
  'wrangler.json',
];
const HOTEL_SCRIPTS = [
  'start',
  'dev',
  'build',
  'export',
  'check',
  'check:launch',
  'edit',
  'build:editor',
  'publish:site',
  'booking:links',
  'translations:export',
  'translations:import',
];
const STAY = 'checkin=2027-02-10&checkout=2027-02-14&rooms=1&adults=2&children=4,7';

test.use(DESKTOP);

test.describe('URLs', () => {
  test('the documented pages and files are exported', () => {
    const pages = ['tr', 'en', 'de', 'ru'].flatMap((language) => PAGES.map((page) => `${language}${page}.html`));
    expect([...pages, ...FILES].filter((file) => !existsSync(exportedPath(file)))).toEqual([]);
  });

  test('an alias redirects to its page', async ({ page }) => {
    await page.goto('/de/ski', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/de/SkiInner');
  });
});

test.describe('links for campaigns', () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime('2027-01-02T10:00Z'));

  test('a search and a promotion code reach the booking engine', async ({ page }) => {
    await interceptEngine(page);
    await open(page, `/en?${STAY}&promo=SNOW`);
    expect(await handedOverBy(bookingForm(page, 'en').submit)).toEqual({
      hotelCode: 'SAMPLE',
      checkinDate: '2027-02-10',
      checkoutDate: '2027-02-14',
      Adult: '2',
      Child: '2',
      childAges1: '4',
      childAges2: '7',
      PromotionCode: 'SNOW',
    });
  });

  test('request, room and plan fill the contact form', async ({ page }) => {
    const { field, form } = mailForm(page, 'en');
    await open(page, `/en/contact?request=stay&room=room_details_2&${STAY}`);
    await expect(field('subject')).toHaveValue(/King Suite/);
    const lines = await form.locator('[data-detail]').evaluateAll((inputs) => inputs.map(({ value }) => value));
    expect(lines.join()).toMatch(/2027-02-10[^]*2027-02-14[^]*4, 7/);
    await page.evaluate(() => sessionStorage.removeItem('draft'));
    await open(page, '/de/contact?plan=ski-valet');
    await expect(field('message')).toHaveValue(/Skiservice/);
  });

  test('meal chooses the dishes', async ({ page }) => {
    const t = messagesFor('en');
    await open(page, '/en/service_details?meal=dinner');
    const filter = page.getByRole('group', { name: t('menu.filter') });
    await expect(filter.getByRole('button', { pressed: true })).toHaveText(t('dining.meals.dinner'));
  });

  test('category and tag choose the posts', async ({ page }) => {
    for (const [query, count] of Object.entries({ 'category=spa': 1, 'tag=first-visit': 3 })) {
      await open(page, `/en/blog?${query}`);
      await expect(page.locator('main article h2'), query).toHaveCount(count);
      await expect(page.locator('main article h2'), query).toContainText(['Your first hamam, step by step']);
    }
  });
});

test.describe('the hosts’ language redirects', () => {
  test.use({ locale: 'ru-RU' });

  test('a chosen language goes into the cookie "lang", for the whole site and for a year', async ({ page }) => {
    await open(page, '/tr/contact');
    await page.getByRole('link', { name: messagesFor('ru')('languageHint.offer') }).click();
    await expect(page).toHaveURL('/ru/contact');
    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ name: 'lang', value: 'ru', path: '/' });
    expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(365);
  });
});

test.describe('commands and settings', () => {
  const { scripts, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const help = (command) => mustRun('.', `node ${bin['karcam-site']} ${command} --help`);

  test('the documented npm scripts are there', () => {
    const developerScripts = ['test', 'test:full', 'bench', 'bench:photos'];
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining([...HOTEL_SCRIPTS, ...developerScripts]));
  });

  test('karcam-site offers "new" and "upgrade" with their flags', () => {
    expect(help('new')).toContain('--blank');
    expect(help('upgrade')).toMatch(/--dry-run[^]*--undo/);
  });

  test('every setting is read', () => {
    const settings = getSettings({
      SITE_URL: 'https://inn.example/',
      BOOKING_URL: 'https://engine.example/{lang}',
      NEXT_PUBLIC_EMAILJS_SERVICE_ID: 'service',
      NEXT_PUBLIC_EMAILJS_TEMPLATE_ID: 'template',
      NEXT_PUBLIC_EMAILJS_PUBLIC_KEY: 'key',
      SITE_NOINDEX: '1',
      SITE_DATE: '2027-03-01',
      SITE_OUTPUT: 'server',
      PORT: '8080',
      LISTEN_HOST: 'localhost',
      CONTENT_DIR: 'a',
      MESSAGES_DIR: 'b',
      CACHE_DIR: 'c',
      OUT_DIR: 'd',
    });
    expect(settings).toMatchObject({
      siteUrl: 'https://inn.example',
      bookingUrl: 'https://engine.example/{lang}',
      emailKeys: { serviceId: 'service', templateId: 'template', publicKey: 'key' },
      noindex: true,
      date: '2027-03-01',
      output: 'server',
      port: 8080,
      host: 'localhost',
      contentDir: path.resolve('a'),
      messagesDir: path.resolve('b'),
      cacheDir: path.resolve('c'),
      outDir: path.resolve('d'),
    });
  });
});
