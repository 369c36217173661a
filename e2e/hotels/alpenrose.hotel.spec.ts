import { readHtml, readPage, readSearchIndex, textOf } from '../support/pages';
import { scoreHeldOutQuestions } from '../support/search-questions';
import { DESKTOP } from '../support/screens';
import { expect, interceptPages, messagesFor, open, ready, test } from '../support/test';

const t = messagesFor('de');
test.use({ ...DESKTOP, contextOptions: { reducedMotion: 'reduce' } });

test('an earlier URL redirects permanently, with its query and hash', async ({ page, request }) => {
  const response = await request.get('/de/room/familiensuite?adults=3', { maxRedirects: 0 });
  expect([response.status(), response.headers().location]).toEqual([301, '/de/zimmer/familiensuite?adults=3']);
  await page.goto('/it/contact?about=x#form');
  await expect(page).toHaveURL('/it/contatti?about=x#form');
});

test('the language switch leads to the same page, with the guest’s draft', async ({ page }) => {
  await open(page, '/de/kontakt');
  await page.locator('#form textarea').fill('Grüß Gott');
  await page.locator('header summary:visible', { hasText: /DE|Deutsch/i }).click();
  await page.locator('header a[hreflang=it]:visible').click();
  await expect(page).toHaveURL('/it/contatti');
  await expect(page.locator('#form textarea')).toHaveValue('Grüß Gott');
});

test('a search, a quote and a request stay on readable URLs', async ({ page }) => {
  await open(page, '/de/zimmer-finden?checkin=2027-02-06&checkout=2027-02-13&adults=2');
  await expect(page.locator('[data-quote-total]')).toHaveCount(2);
  await page
    .locator('main ol')
    .getByRole('link', { name: t('booking.request') })
    .first()
    .click();
  await expect(page.locator('#form [data-quote-total]')).toBeVisible();
  await open(page, '/de/impressum');
  const request = page.getByRole('banner').getByRole('link', { name: /anfragen/i });
  await expect(request).toHaveAttribute('href', /^\/de\/kontakt\?request=stay.*checkin=2027-02-06/);
});

test('the site’s search leads to readable URLs, and to the season that has the answer', async ({ page }) => {
  await open(page, '/de/kontakt');
  await page
    .getByRole('banner')
    .getByRole('button', { name: t('siteSearch.title') })
    .click();
  await page.getByRole('searchbox').fill('Badeteich');
  await page.getByRole('dialog').getByRole('link').first().click();
  await expect(page).toHaveURL(/\/de\/wellness-bad#garten/);
  await expect(page.getByRole('heading', { name: 'Der Badeteich' })).toBeInViewport();
});

test('a guest switches to the summer, which stays on the next page and after a reload', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-14T12:00Z');
  await open(page, '/de');
  const programmes = page.getByRole('heading', { name: /programm/ });
  await expect(programmes).toHaveText(['Das Winterprogramm']);
  await page.getByRole('button', { name: t('seasons.summer') }).click();
  await expect(programmes).toHaveText(['Das Sommerprogramm']);
  await expect(page.getByRole('button', { name: t('seasons.summer'), pressed: true })).toBeFocused();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Sommer auf\s*der Alm/);
  await page.reload();
  await expect(programmes).toHaveText(['Das Sommerprogramm']);
  await open(page, '/de/wellness-bad');
  await expect(page.getByRole('heading', { name: 'Der Badeteich' })).toBeVisible();
});

test('in July the summer shows by itself, though the site was built in January', async ({ page }) => {
  await page.clock.setFixedTime('2027-07-01T12:00Z');
  await open(page, '/de');
  await expect(page.getByRole('heading', { name: /programm/ })).toHaveText(['Das Sommerprogramm']);
});

test('the shop and the webcam load only on a click, and only their own page allows them', async ({ page }) => {
  const asked = [];
  await interceptPages(page, ({ hostname }) => ['gutscheine.test', 'webcam.test'].includes(hostname));
  page.on('request', (request) => request.url().includes('.test/') && asked.push(request.url()));
  await open(page, '/de/gutscheine');
  expect(asked).toEqual([]);
  await page.getByRole('button', { name: t('embeds.load', { name: 'Gutscheinshop' }) }).click();
  await expect(page.getByTitle('Gutscheinshop')).toBeFocused();
  const { y, height } = await page.getByTitle('Gutscheinshop').boundingBox();
  expect(height).toBeGreaterThan(600);
  expect((await page.locator('#shop p').last().boundingBox()).y).toBeGreaterThan(y + height);
  await page.getByRole('link', { name: 'Webcam' }).first().click();
  await page.waitForURL('/de#webcam');
  await ready(page);
  await page.getByRole('button', { name: t('embeds.load', { name: 'Webcam' }) }).click();
  await expect
    .poll(() => asked)
    .toEqual(['https://gutscheine.test/alpenrose?lang=de', 'https://webcam.test/alpenrose/aktuell.jpg']);
  expect(readPage('/de').querySelector('meta[http-equiv]').getAttribute('content')).not.toContain('gutscheine.test');
});

test('the cookie policy names the embedded services', () => {
  for (const host of ['webcam.test', 'gutscheine.test', 'zahlung.test']) expect(textOf('/it/cookie')).toContain(host);
});

test('reviews have their source and date, and are no structured data', () => {
  expect(readPage('/de').getElementById('bewertungen').text).toMatch(
    /Familie Beispiel[^]*Musterportal[^]*Dezember 2026/,
  );
  expect(readPage('/de').querySelector('#bewertungen [lang=it]').text).toContain('Cena ottima');
  expect(readHtml('/de')).not.toMatch(/"@type":"Review"|itemprop/);
});

test('the legal notice has the hotel’s facts, and its link stands beside the privacy notice’s', () => {
  expect(textOf('/de/impressum')).toMatch(/Maria Muster.*Landesgericht Musterau.*FN 000000x.*ATU00000000/);
  const links = readPage('/de')
    .querySelectorAll('footer a')
    .map((link) => link.getAttribute('href'));
  expect(Math.abs(links.indexOf('/de/impressum') - links.indexOf('/de/datenschutz'))).toBe(1);
});

test('a job ad has a list, emphasis and an e-mail link', () => {
  const ad = readPage('/de/jobs').getElementById('koch');
  expect(ad.querySelector('ul > li strong').text).toBe('Fünftagewoche');
  expect(ad.querySelector('a').getAttribute('href')).toBe('mailto:jobs@alpenrose.test');
});

test('nine in ten held-out questions have their answer among the first three results', async () => {
  expect(await scoreHeldOutQuestions('alpenrose', readSearchIndex)).toBeGreaterThanOrEqual(0.9);
});

test('a page of the hotel’s own has the mountain, with the ski area’s status and a webcam that waits for a click', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-14T12:00Z');
  await interceptPages(page, ({ hostname }) => hostname === 'webcam.test');
  await open(page, '/de/kinder-skikurs');
  const block = page.locator('#berg');
  await expect(block.getByText('31 von 34')).toBeVisible();
  await expect(block.getByRole('link', { name: /Skiwelt Mustertal/ })).toHaveAttribute(
    'href',
    'https://mustertal.test/status',
  );
  const request = page.waitForRequest('https://webcam.test/mustertal/gipfel.jpg');
  await block.getByRole('button', { name: t('embeds.load', { name: 'Webcam' }) }).click();
  await request;
});
