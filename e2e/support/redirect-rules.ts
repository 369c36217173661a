import { hasPage } from '@/lib/routing/routes';
import { getHotel } from '@/lib/source/content';
import { goBack, testWithAndWithoutCache } from './back-forward-cache';
import { expect, open, ready, test, messagesFor } from './test';

/** The redirect table as a guest meets it, whether the middleware or the static pages do the work. */
export function testRedirects(): void {
  test.describe('with a German browser', () => {
    test.use({ locale: 'de-DE' });

    test('every odd address ends on its page, with its query and hash', async ({ page }) => {
      const rows = {
        '/': '/tr',
        '/contact?a=1#map': '/tr/contact?a=1#map',
        '/contact.html': '/tr/contact',
        '/en/contact.php?a=1': '/en/contact?a=1',
        '/fr/room': '/tr/room',
        '/EN/Contact?a=1#map': '/en/contact?a=1#map',
        '/de/room/?a=1#main': '/de/room?a=1#main',
        '/home': '/tr',
        '/en/room_details': '/en/room',
        '/ru/no/such/page': '/ru',
        '/nowhere': '/tr',
        ...(hasPage('ski') && { '/ski': '/tr/SkiInner', '/en/skiinner': '/en/SkiInner' }),
      };
      for (const [from, to] of Object.entries(rows)) {
        await page.goto(from, { waitUntil: 'commit' });
        await expect(page, from).toHaveURL(to);
      }
      await ready(page);
      expect(await page.evaluate(() => [localStorage.getItem('lang'), document.cookie])).toEqual([null, '']);
    });
  });

  test('a chosen language keeps path, query and hash, is stored, and yields to a prefix', async ({ page }) => {
    await open(page, '/en/contact?a=1#main');
    await page.getByText(`${messagesFor('en')('navigation.language')}: EN`).click();
    await page.getByRole('link', { name: 'RU Русский' }).click();
    await expect(page).toHaveURL('/ru/contact?a=1#main');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    expect(await page.evaluate(() => [localStorage.getItem('lang'), document.cookie])).toEqual(['ru', 'lang=ru']);

    for (const [from, to] of Object.entries({
      '/': '/ru',
      '/room': '/ru/room',
      '/nowhere': '/ru',
      '/de/nowhere': '/de',
    })) {
      await page.goto(from, { waitUntil: 'commit' });
      await expect(page, from).toHaveURL(to);
    }
  });

  testWithAndWithoutCache('a redirect leaves no entry in the history', async ({ page, hasCache }) => {
    await open(page, '/en/contact');
    await page.goto('/en/nowhere', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/en');
    await ready(page);
    await goBack(page, hasCache);
    await expect(page).toHaveURL('/en/contact');
  });

  test('a missing file answers 404 and forwards nobody', async ({ page }) => {
    for (const path of ['/missing.pdf', '/en/missing.jpg']) {
      expect((await page.goto(path))?.status()).toBe(404);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(messagesFor('tr')('notFound.title'));
      await expect(page).toHaveURL(path);
      await expect(page).toHaveTitle(`404 | ${getHotel().name}`);
    }
  });
}
