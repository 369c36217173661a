import { parse } from 'node-html-parser';
import { getLanguages } from '@/lib/source/content';
import { goBack, testWithAndWithoutCache } from './support/back-forward-cache';
import { readHtml } from './support/pages';
import { DESKTOP, isLocked, PHONE, scrollTo } from './support/screens';
import { ENGINE_ORIGIN, expect, interceptMaps, open, ready, test, messagesFor } from './support/test';

const t = messagesFor('de');
const NIGHT = 'rgb(10, 34, 41)';
const CREAM = 'rgb(247, 242, 231)';

test.describe('on a wide screen', () => {
  test.use(DESKTOP);

  test('the navigation marks the section, and booking and Live open a new tab', async ({ page }) => {
    await open(page, '/de/room');
    const header = page.getByRole('banner');
    await expect(header.getByRole('link', { name: t('navigation.rooms'), exact: true })).toHaveAttribute(
      'aria-current',
      'page',
    );
    const book = header.getByRole('link', { name: t('navigation.book') });
    await expect(book).toHaveAttribute('href', `${ENGINE_ORIGIN}/de?hotelCode=SAMPLE`);
    await expect(book).toHaveAttribute('target', '_blank');
    await expect(header.getByRole('link', { name: t('navigation.live') })).toHaveAttribute('target', '_blank');
  });

  test('the navigation fits on one line from its narrowest width, scroll bar included', async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    for (const locale of getLanguages()) {
      await open(page, `/${locale}/contact`);
      await page.addStyleTag({ content: 'body > header { right: 17px !important; }' });
      await page.evaluate(() => document.fonts.ready);
      await expect(page.getByRole('navigation', { name: messagesFor(locale)('navigation.label') }), locale).toHaveCSS(
        'height',
        '44px',
      );
    }
  });

  test('Gourmet opens by keyboard, and closes on Escape and on a click elsewhere', async ({ page }) => {
    await open(page, '/de/contact');
    const gourmet = page.getByRole('banner').getByText(t('navigation.gourmet'), { exact: true });
    const bar = page.getByRole('banner').getByRole('link', { name: t('navigation.bars'), exact: true });
    await gourmet.press('Enter');
    await bar.press('Escape');
    await expect(bar).toBeHidden();
    await expect(gourmet).toBeFocused();
    await gourmet.click();
    await page.getByRole('heading', { level: 1 }).click();
    await expect(bar).toBeHidden();
    await gourmet.click();
    await bar.click();
    await expect(page).toHaveURL('/de/bars');
  });

  test('back-to-top shows above 20 px and the header turns solid above 100 px', async ({ page }) => {
    await open(page, '/de/contact');
    const top = page.getByRole('button', { name: t('navigation.backToTop') });
    await scrollTo(page, 20);
    await expect(top).toBeHidden();
    await scrollTo(page, 21);
    await expect(top).toBeVisible();
    await scrollTo(page, 100);
    await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    await scrollTo(page, 101);
    await expect(page.getByRole('banner')).toHaveCSS('background-color', NIGHT);
    await top.click();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    await expect(page.getByRole('banner').getByRole('link').first()).toBeFocused();
  });

  testWithAndWithoutCache(
    'a new page starts at the top, and Back returns to where the guest was',
    async ({ page, hasCache }) => {
      await open(page, '/de/room');
      await scrollTo(page, 900);
      // The guest leaves while a room is still rising into view.
      await page
        .locator('[data-reveal=shown]')
        .first()
        .evaluate(() => {
          for (const reveal of document.getAnimations().filter((animation) => animation instanceof CSSAnimation)) {
            reveal.pause();
            reveal.currentTime = 0;
          }
        });
      // A real click: Playwright's own would first scroll the fixed link clear of the scroll padding.
      const box = await page
        .getByRole('banner')
        .getByRole('link', { name: t('navigation.contact') })
        .boundingBox();
      await page.mouse.click(box.x + 5, box.y + 20);
      await expect(page).toHaveURL('/de/contact');
      expect(await page.evaluate(() => scrollY)).toBe(0);
      // Hydration rewrites the history entry, which Playwright would take for the end of the step back.
      await ready(page);
      await goBack(page, hasCache);
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);
    },
  );

  test('the skip link is the first stop, and leads past the navigation', async ({ page }) => {
    await open(page, '/de/contact');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('link', { name: t('navigation.skip') })).toBeInViewport();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('main').getByRole('link', { name: t('pages.home') })).toBeFocused();
  });

  test('the theme follows the system until the guest chooses, and then shows before any script arrives', async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await open(page, '/de/contact');
    await expect(page.locator('body')).toHaveCSS('background-color', NIGHT);
    expect(await page.evaluate(() => localStorage.getItem('darkMode'))).toBeNull();
    await page.getByRole('button', { name: t('navigation.toLight') }).click();
    await expect(page.locator('body')).toHaveCSS('background-color', CREAM);
    expect(await page.evaluate(() => localStorage.getItem('darkMode'))).toBe('false');
    await page.getByRole('button', { name: t('navigation.toDark') }).click();
    expect(await page.evaluate(() => localStorage.getItem('darkMode'))).toBe('true');

    await page.emulateMedia({ colorScheme: 'light' });
    await page.route('**/_next/**/*.js', () => undefined);
    await page.goto('/ru/contact', { waitUntil: 'commit' });
    await expect(page.locator('body')).toHaveCSS('background-color', NIGHT);
  });

  test('the footer contains the hotel’s details and documents, and its map waits for a click', async ({ page }) => {
    const visits = await interceptMaps(page);
    await page.clock.setFixedTime('2031-06-01T12:00Z');
    await open(page, '/de/room');
    const footer = page.getByRole('contentinfo');
    await expect(footer.locator('address p')).toContainText(['Çamlık Yolu 1', 'Kars']);
    await expect(footer.getByRole('link', { name: '+90 000 000 00 00' })).toHaveAttribute('href', 'tel:+900000000000');
    await expect(footer.getByRole('link', { name: 'stay@karcam.example' })).toHaveAttribute(
      'href',
      'mailto:stay@karcam.example',
    );
    await expect(footer).toContainText('© 2031 Karçam Chalet');
    const keys = ['pages.sustainability', 'pages.cookiePolicy', 'pages.kvkk', 'footer.factsheet', 'footer.reservation'];
    for (const label of [...keys.map((key) => t(key)), 'Instagram', 'YouTube', 'Karçam Coast', 'Karçam City']) {
      await expect(footer.getByRole('link', { name: label }).last(), label).toHaveAttribute('target', '_blank');
    }

    await footer.getByRole('button', { name: t('ui.map.show') }).scrollIntoViewIfNeeded();
    expect(visits).toEqual([]);
    await footer.getByRole('button', { name: t('ui.map.show') }).click();
    await expect(footer.getByTitle(t('footer.map'))).toBeVisible();
    await expect.poll(() => visits.length).toBe(1);
  });
});

test.describe('a wide header without scripts', () => {
  test.use({ ...DESKTOP, javaScriptEnabled: false });
  const links = (page) => page.getByRole('navigation', { name: t('navigation.label') });
  const menu = (page) => page.getByRole('navigation', { name: t('navigation.menu'), exact: true });
  const toggle = (page) => page.getByRole('banner').locator('summary', { hasText: t('navigation.menu') });

  /** Serves a page as another hotel's: with only its first `count` links, and another label on the first. */
  async function openWithLinks(page, { count, label, dir }) {
    const html = parse(readHtml('/de/contact'));
    const copies = html.querySelectorAll('header [data-label]');
    const items = html.querySelectorAll('header nav.caps > ul > li');
    for (const extra of [...copies.slice(count), ...items.slice(count)]) extra.remove();
    copies[0].setAttribute('data-label', label);
    items[0].querySelector('a').textContent = label;
    html.querySelector('html').setAttribute('dir', dir);
    await page.route('**/de/contact', (route) => route.fulfill({ contentType: 'text/html', body: html.toString() }));
    await page.goto('/de/contact');
  }

  const LONG_LABEL = 'Tagungen und Hochzeiten im Haus am See';

  for (const dir of ['ltr', 'rtl']) {
    test(`shows either the links or the menu at every width, and nothing overlaps (${dir})`, async ({ page }) => {
      await openWithLinks(page, { count: 8, label: LONG_LABEL, dir });
      const states = new Set();
      for (let width = 1280; width <= 2000; width += 40) {
        await page.setViewportSize({ width, height: 800 });
        const showsLinks = await links(page).isVisible();
        states.add(showsLinks);
        expect(await toggle(page).isVisible(), `at ${width} px`).toBe(!showsLinks);
        const boxes = await page
          .locator('header :is(a, summary):visible')
          .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().toJSON()));
        let edge = 0;
        for (const { left, right } of boxes.sort((a, b) => a.left - b.left)) {
          expect(left, `at ${width} px`).toBeGreaterThanOrEqual(edge - 0.1);
          edge = right;
        }
        expect(edge).toBeLessThanOrEqual(width);
      }
      expect(states).toEqual(new Set([true, false]));
    });

    test(`offers a menu that fills the window if even one link is too long (${dir})`, async ({ page }) => {
      await openWithLinks(page, { count: 1, label: LONG_LABEL.repeat(5), dir });
      await expect(links(page)).toBeHidden();
      await toggle(page).press('Enter');
      await expect(menu(page)).toBeInViewport({ ratio: 0.9 });
      expect((await menu(page).boundingBox()).height).toBeGreaterThanOrEqual(DESKTOP.viewport.height);
      await menu(page)
        .getByRole('link', { name: t('navigation.gallery') })
        .click();
      await expect(page).toHaveURL('/de/GalleryInner');
    });
  }

  test('shows two links, and no menu', async ({ page }) => {
    await openWithLinks(page, { count: 2, label: 'Haus', dir: 'ltr' });
    await expect(links(page).getByRole('link')).toHaveCount(2);
    await expect(toggle(page)).toBeHidden();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const toggle = (page) => page.getByRole('banner').locator('summary', { hasText: t('navigation.menu') });
  const menu = (page) => page.getByRole('navigation', { name: t('navigation.menu'), exact: true });

  test('the menu locks the page while it is open, and unlocks it however it closes', async ({ page }) => {
    await open(page, '/de/room');
    await scrollTo(page, 600);
    const closings = [
      () => page.keyboard.press('Escape'),
      () => page.touchscreen.tap(356, 36),
      () => page.setViewportSize({ width: 1300, height: 844 }),
    ];
    for (const close of closings) {
      expect(await page.evaluate(() => scrollY)).toBe(600);
      await page.touchscreen.tap(356, 36);
      await expect(menu(page)).toBeVisible();
      await expect(page.locator('main')).toHaveAttribute('inert');
      expect(await isLocked(page)).toBe(true);
      await close();
      await expect.poll(() => isLocked(page)).toBe(false);
      await expect(page.locator('main')).not.toHaveAttribute('inert');
    }
  });

  test('the header is solid before the page’s title reaches the logo', async ({ page }) => {
    await open(page, '/de/offers/march-sun');
    await scrollTo(page, 21);
    await expect(page.getByRole('banner')).toHaveCSS('background-color', NIGHT);
  });

  test('the booking strip shows a stay over two months whole, in Russian', async ({ page }) => {
    await page.clock.setFixedTime('2027-04-28T09:00Z');
    await open(page, '/ru/room');
    const days = page.getByRole('navigation', { name: messagesFor('ru')('booking.strip') }).getByText(/апр.*мая/);
    await page.evaluate(() => document.fonts.ready);
    expect(await days.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  });

  testWithAndWithoutCache('the menu leads on, and is closed after Back', async ({ page, hasCache }) => {
    await open(page, '/de');
    await toggle(page).tap();
    await menu(page)
      .getByRole('link', { name: t('navigation.contact') })
      .tap();
    await expect(page).toHaveURL('/de/contact');
    await ready(page);
    await goBack(page, hasCache);
    await expect(menu(page)).toBeHidden();
    expect(await isLocked(page)).toBe(false);
  });
});

test.describe('the language hint', () => {
  test.use({ ...PHONE, locale: 'ru-RU' });
  const offer = (page) => page.getByRole('link', { name: messagesFor('ru')('languageHint.offer') });

  test('offers the browser’s language in that language, and a choice ends it', async ({ page }) => {
    await open(page, '/tr/contact?a=1');
    await expect(page).toHaveURL('/tr/contact?a=1');
    await offer(page).tap();
    await expect(page).toHaveURL('/ru/contact?a=1');
    await open(page, '/de/contact');
    await expect(offer(page)).toHaveCount(0);
  });

  test('stays away once dismissed, which chooses no language', async ({ page }) => {
    await open(page, '/tr/contact');
    await page.getByRole('button', { name: messagesFor('ru')('languageHint.dismiss') }).tap();
    await expect(offer(page)).toHaveCount(0);
    await open(page, '/tr/room');
    await expect(offer(page)).toHaveCount(0);
    expect(await page.evaluate(() => localStorage.getItem('lang'))).toBeNull();
  });
});
