import { getSite } from '@/lib/source/content';
import { expect, open, ready, test, messagesFor } from './support/test';

const t = messagesFor('en');
const { film } = getSite();
// The one thing that the tests cannot own: every site is built with the project's public/.
test.skip(!film, 'There is no MP4 file in public/.');

function watchFilms(page) {
  const asked = new Set();
  page.on(
    'request',
    (request) => request.url().endsWith('.mp4') && asked.add(decodeURI(new URL(request.url()).pathname)),
  );
  return asked;
}

test('only the film for the window’s width is fetched, after the page has loaded, and it can be paused', async ({
  page,
}) => {
  const asked = watchFilms(page);
  await page.setViewportSize({ width: 639, height: 800 });
  let finishLoading;
  const held = new Promise((resolve) => (finishLoading = resolve));
  await page.route('**/images/*', (route) => held.then(() => route.continue()));
  await page.goto('/en', { waitUntil: 'domcontentloaded' });
  await ready(page);
  await expect(page.locator('video')).toHaveCount(0);
  finishLoading();

  const video = page.locator('video');
  await expect(video).toHaveCSS('opacity', '1');
  expect([...asked]).toEqual([film.portrait]);
  for (const attribute of ['muted', 'loop', 'playsinline']) await expect(video).toHaveAttribute(attribute);
  await expect(video).toHaveAttribute('controlslist', 'nodownload');

  await page.setViewportSize({ width: 640, height: 800 });
  await expect(video).toHaveAttribute('src', film.landscape);
  await expect(video).toHaveJSProperty('paused', false);
  await page.getByRole('button', { name: t('home.hero.pause') }).click();
  await expect(video).toHaveJSProperty('paused', true);
  await page.getByRole('button', { name: t('home.hero.play') }).click();
  await expect(video).toHaveJSProperty('paused', false);
});

const STILL = {
  'reduced motion': (page) => page.emulateMedia({ reducedMotion: 'reduce' }),
  'data saving': (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } })),
  'a slow line': (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { effectiveType: '3g' } })),
};
for (const [name, arrange] of Object.entries(STILL)) {
  test(`under ${name} the hero stays a poster, and the film plays only when asked for`, async ({ page }) => {
    const asked = watchFilms(page);
    await arrange(page);
    await open(page, '/en');
    const watch = page.getByRole('link', { name: t('home.intro.watch') });
    await watch.hover();
    await expect(page.locator('video')).toHaveCount(0);
    expect([...asked]).toEqual([]);
    await watch.click();
    await expect(page.getByRole('dialog').locator('video')).toHaveJSProperty('paused', false);
    await page.keyboard.press('Escape');
    await expect(page.locator('video')).toHaveCount(0);
    await expect(watch).toBeFocused();
  });
}

const FAILURES = {
  missing: (page) => page.route('**/*.mp4', (route) => route.fulfill({ status: 404 })),
  refused: (page) =>
    page.addInitScript(
      () => (HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException('', 'NotAllowedError'))),
    ),
};
for (const [name, arrange] of Object.entries(FAILURES)) {
  test(`a ${name} film leaves the poster, and no dead pause button`, async ({ page }) => {
    await arrange(page);
    const logged = page.waitForEvent('console', (message) => message.text().includes('film did not start'));
    await open(page, '/en');
    await logged;
    await expect(page.locator('video')).toHaveCSS('opacity', '0');
    await expect(page.locator('main img').first()).not.toHaveJSProperty('naturalWidth', 0);
    await expect(page.getByRole('button', { name: t('home.hero.pause') })).toHaveCount(0);
  });
}

test('a film whose sound a browser can play, but not its picture, leaves the poster', async ({ page }) => {
  // A browser without an HEVC decoder treats such a film as one with no picture. Some machines have the decoder.
  await page.route('**/*.mp4', (route) => route.fulfill({ path: 'e2e/fixtures/films/sound-only.mp4' }));
  const fetched = page.waitForResponse('**/*.mp4');
  await open(page, '/en');
  await fetched;
  await expect(page.locator('video')).toHaveCount(0);
  await expect(page.getByRole('button', { name: t('home.hero.pause') })).toHaveCount(0);

  await page.getByRole('link', { name: t('home.intro.watch') }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toHaveText(t('home.intro.filmFailed'));
  await expect(dialog.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.locator('video')).toHaveCount(0);
});

test('the film’s dialog says so when the film is missing', async ({ page }) => {
  await FAILURES.missing(page);
  await open(page, '/en');
  await page.getByRole('link', { name: t('home.intro.watch') }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(t('home.intro.filmFailed'));
});
