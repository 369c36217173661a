import { STORAGE_KEYS } from '@/lib/browser/storage';
import { goBack, goForward, testWithAndWithoutCache } from './support/back-forward-cache';
import { onePageOfEachType, readHtml } from './support/pages';
import { DESKTOP, isLocked, scrollTo } from './support/screens';
import { expect, delayScripts, open, ready, test, messagesFor } from './support/test';

const t = messagesFor('en');
const title = (page) => page.getByRole('heading', { level: 1 });
test.use(DESKTOP);

const STORAGE_FAILURES = {
  denied: () => {
    const deny = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get: deny });
    Object.defineProperty(document, 'cookie', { get: deny, set: deny });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  },
  'holding rubbish': (keys) => {
    for (const key of keys.filter((name) => name !== 'announcement')) {
      for (const area of [localStorage, sessionStorage]) area.setItem(key, 'constructor');
    }
  },
};

for (const [name, breakStorage] of Object.entries(STORAGE_FAILURES)) {
  test(`with storage ${name}, the entry, the theme and the language still work`, async ({ page }) => {
    await page.addInitScript(breakStorage, Object.keys(STORAGE_KEYS));
    await page.goto('/contact', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/tr/contact');
    await ready(page);
    await page.getByRole('button', { name: messagesFor('tr')('navigation.toDark') }).click();
    await expect(page.locator('html')).toHaveClass(/\bdark\b/);
    await page.getByText(`${messagesFor('tr')('navigation.language')}: TR`).click();
    await page.getByRole('link', { name: 'EN English' }).click();
    await expect(title(page)).toHaveText(t('pages.contact'));
    await open(page, '/en');
    await expect(page.locator('main input[type=date]').first()).not.toHaveValue('');
  });
}

test('a garbled, very long query breaks no page that reads one', async ({ page }) => {
  const names = [
    'checkin',
    'checkout',
    'rooms',
    'adults',
    'children',
    'promo',
    'request',
    'room',
    'plan',
    'q',
    'tag',
    'category',
    'page',
  ];
  const query = names.map((name) => `${name}=%E0%A4%A<img src=x>__proto__${'9,'.repeat(200)}`).join('&');
  const readers = ['home', 'room', 'findRoom', 'contact', 'events', 'blog'];
  for (const { href, locale } of onePageOfEachType().filter(({ route }) => readers.includes(route.page))) {
    await open(page, `${href}?${query}#%`);
    await expect(title(page), href).not.toHaveText(messagesFor(locale)('notFound.title'));
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  }
});

test('when lazy chunks are gone after a deploy, sliders still turn and links still lead on', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/Failed to load chunk/);
  const html = readHtml('/en');
  const gone = (url) => url.pathname.endsWith('.js') && !html.includes(url.pathname);
  await page.route(gone, (route) => route.fulfill({ status: 404 }));
  await open(page, '/en');
  const slider = page.getByRole('group', { name: t('rooms.label'), exact: true });
  await slider.getByRole('button', { name: t('ui.slider.next') }).click();
  await expect(slider.locator('button[aria-current]')).toHaveAccessibleName(
    t('ui.slider.position', { number: 2, count: 6 }),
  );
  await expect(slider.locator('.swiper-initialized')).toHaveCount(0);
  await slider.locator('[data-index="3"] a').click();
  await expect(title(page)).toHaveText('Mountain View Suite');
});

test('when React never loads, the page works as it does without scripts', async ({ page }) => {
  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto('/en');
  await expect(page.locator('html')).not.toHaveClass(/\bjs\b/);
  await expect(page.getByRole('button', { name: t('navigation.toDark') })).toBeHidden();
  await expect(page.locator('#experiences img').last()).toBeVisible();
});

test('a missing picture leaves a field of colour of the same size', async ({ page }) => {
  await open(page, '/en/room');
  const picture = page.locator('main ol img').first();
  const box = await picture.boundingBox();
  await page.route('**/images/*', (route) => route.fulfill({ status: 404 }));
  await open(page, '/en/room');
  await expect(picture).toHaveJSProperty('complete', true);
  await expect(picture).toHaveJSProperty('naturalWidth', 0);
  expect(await picture.boundingBox()).toEqual(box);
  await expect(picture).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});

/** What a page translator does to text, and what password managers and colour extensions add. */
function rewritePage() {
  document.documentElement.dataset.extension = 'on';
  document.body.prepend(document.createElement('extension-bar'));
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((node) => !node.parentElement.closest('script, option, textarea'))) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

for (const moment of ['before', 'after']) {
  test(`an extension that rewrites the page ${moment} hydration costs the guest nothing`, async ({
    page,
    browserErrors,
  }) => {
    // React reports that it had to render afresh.
    if (moment === 'before') browserErrors.allow(/Minified React error #418/);
    const release = await delayScripts(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto('/en/find_room', { waitUntil: 'domcontentloaded' });
    const email = page.locator('#form input[name=email]');
    const subject = page.locator('#form select');
    const checkin = page.getByLabel(t('booking.checkin'));
    await checkin.fill('2099-01-14');
    const chosen = await subject.selectOption({ index: 1 });
    await email.fill('ada@guest.example');
    if (moment === 'before') await page.evaluate(rewritePage);
    release();
    await ready(page);
    if (moment === 'after') await page.evaluate(rewritePage);
    await expect(email).toBeFocused();
    await expect(page).toHaveURL(/checkin=2099-01-14/);

    const guests = page.locator('main summary', { hasText: t('booking.guests') });
    await guests.click();
    for (const counter of ['adults', 'children'])
      await page.getByRole('button', { name: t(`booking.more.${counter}`) }).click();
    await page.getByLabel(t('booking.childAge', { number: 1 })).selectOption('13');
    await page.getByRole('button', { name: t('booking.fewer.children') }).click();
    await expect(guests).toContainText('2');
    const summary = page.locator('main section p', { hasText: t('booking.count.nights', { count: 5 }) });
    await expect(summary).toContainText(t('booking.count.adults', { count: 2 }));
    await page.getByRole('button', { name: t('navigation.toLight') }).click();
    await expect(page.locator('html')).toHaveClass(/\blight\b/);
    await expect(email).toHaveValue('ada@guest.example');
    await expect(subject).toHaveValue(chosen[0]);
  });
}

test('a rendering error shows the not-found screen in the page’s language', async ({ page, browserErrors }) => {
  browserErrors.allow(/Broken on purpose/);
  await page.addInitScript(() => {
    // Not the constructor: React calls that as it loads, before anything is rendered.
    IntersectionObserver.prototype.observe = () => {
      throw new Error('Broken on purpose');
    };
  });
  await page.goto('/ru/contact');
  await expect(title(page)).toHaveText(messagesFor('ru')('notFound.title'));
  await expect(page.getByRole('link', { name: messagesFor('ru')('notFound.home') })).toHaveAttribute('href', '/ru');
});

testWithAndWithoutCache(
  'a dialog that meets a changing window and Back leaves the page unlocked and in place',
  async ({ page, hasCache }) => {
    await open(page, '/en/room');
    await open(page, '/en/contact');
    await scrollTo(page, 500);
    await page.getByRole('button', { name: t('announcement.name') }).dispatchEvent('click');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.setViewportSize({ width: 1440, height: 500 });
    await page.mouse.wheel(0, 400);
    await goBack(page, hasCache);
    expect(await isLocked(page)).toBe(false);
    await goForward(page, hasCache);
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await isLocked(page)).toBe(false);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(500);
  },
);
