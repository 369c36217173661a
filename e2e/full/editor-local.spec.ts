// npm run edit, on a copy of the resort.
import { cpSync, existsSync, rmSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { formHash } from '@/editor/cms/config';
import { COLLECTIONS } from '@/editor/entries/collections';
import { findPreviewPage } from '@/editor/preview/route';
import { getContent } from '@/lib/source/content';
import { editorOn } from '../support/editor';
import { copyProject, mustRun, serve } from '../support/project';
import { editorOf } from '../support/scratch-site';
import { RESORT } from '../support/sites';
import { expect, test } from '../support/test';

let site: ReturnType<typeof editorOf>;
let server: Awaited<ReturnType<typeof serve>>;

const git = (command: string) => mustRun(site.at(''), `git -c user.name=IT -c user.email=it@hotel.test ${command}`);
const changedLines = () =>
  git('diff -U0 --no-color')
    .split('\n')
    .filter((line) => /^[+-](?![+-])/.test(line));

test.describe.configure({ mode: 'default', timeout: 5 * 60_000 });
test.use({ viewport: { width: 1440, height: 900 }, locale: 'tr-TR' });

test.beforeAll(async () => {
  test.setTimeout(5 * 60_000);
  site = editorOf(copyProject('editor-local'));
  for (const folder of ['content', 'messages']) site.remove(folder);
  cpSync(RESORT, site.at(''), { recursive: true });
  git('init -q');
  git('add content messages public');
  git('commit -q -m Start');
  server = await serve(site.at(''), 'npm run -s edit');
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(site.at(''), { recursive: true, force: true });
});

test.beforeEach(async ({ page }) => {
  git('checkout -q .');
  git('clean -qfd content messages public');
  await page.goto(server.url);
  await expect(page.getByRole('button', { name: /^Yapılacaklar/ })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('Kar raporu').first()).toBeVisible({ timeout: 60_000 });
});

test('every form opens with nothing to save, and its page shows in the preview', async ({ page }) => {
  const editor = editorOn(page);
  const preview = page.frameLocator('iframe.preview');
  for (const collection of COLLECTIONS) {
    const entry = getContent().entries.find(({ contentType }) => contentType === collection.contentType);
    await test.step(collection.name, async () => {
      await editor.open(formHash(collection, entry?.id ?? '').replace('#/collections/', ''));
      if (entry && findPreviewPage(collection))
        await expect(preview.locator('h1').first()).toBeVisible({ timeout: 30_000 });
      if (collection.name === 'announcement') await expect(preview.getByRole('dialog')).toBeVisible();
      if (entry && existsSync(site.at(entry.file))) await expect(editor.saveButton).toBeDisabled();
      await page.getByRole('button', { name: 'Düzenlemeyi İptal Et' }).click();
      await expect(editor.form).toBeHidden();
    });
  }
});

test('the preview and the live site follow an edit, which changes one line, and an earlier version comes back', async ({
  page,
}) => {
  const editor = editorOn(page);
  const preview = page.frameLocator('iframe.preview');
  await editor.open('post/entries/kars-cheese/index');
  await editor.box('title/de').fill('Käse: <b>aus</b> Kars');
  await editor.box('title/tr').fill('Peynir şehri');
  await expect(preview.locator('h1')).toHaveText('Peynir şehri', { timeout: 30_000 });
  await expect(preview.locator('h1')).toHaveCSS('font-family', /^heading/);
  await expect(preview.locator('main img').first()).toHaveAttribute('src', /^blob:/);
  const { violations } = await new AxeBuilder({ page }).include('.ed-form').include('.ed-bar').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await editor.box('title/de').fill('Käse: aus Kars');
  await editor.save();
  expect(changedLines().filter((line) => line.startsWith('+'))).toEqual([
    '+title: "Käse: aus Kars"',
    '+title: Peynir şehri',
  ]);

  const live = await page.getByRole('link', { name: 'Site', exact: true }).getAttribute('href');
  const html = await page.request.get(`${live}/de/blog_details/kars-cheese`, { timeout: 4 * 60_000 });
  expect(await html.text()).toContain('Käse: aus Kars');

  await editor.open('post/entries/kars-cheese/index');
  await page.getByText('Önceki sürümler').click();
  await page.getByRole('button', { name: 'Geri getir' }).first().click();
  await expect(editor.box('title/tr')).not.toHaveValue('Peynir şehri');
  await editor.save();
  expect(changedLines()).toEqual([]);
});

test('the editor does not start in a frame, even where its host sends no header against that', async ({ page }) => {
  const origin = new URL(server.url).origin;
  await page.route(`${origin}/?framed`, async (route) =>
    route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).text() }),
  );
  await page.route(`${origin}/outer`, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<iframe src="/?framed"></iframe>' }),
  );
  await page.goto(`${origin}/outer`);
  await expect(page.frameLocator('iframe').locator('body')).toHaveText('Site yönetimini ayrı bir sekmede açın.');
});

test('an iPhone’s photo joins a room, and a removed one stays away', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open('room/entries/room_details_1');
  const album = editor.field('album');
  const [first] = JSON.parse(site.read('content/rooms/room_details_1.json')).album.photos;
  await album
    .getByRole('button', { name: /^Kaldır/ })
    .first()
    .click();
  await album
    .locator('[type=file]')
    .setInputFiles({ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('text') });
  await expect(album).toContainText('notes.jpg fotoğraf olarak açılamadı');
  await album.locator('[type=file]').setInputFiles('e2e/fixtures/IMG_0001.HEIC');
  await album.getByRole('button', { name: /^Odak noktası/ }).press('ArrowRight', { timeout: 60_000 });
  await album
    .getByRole('button', { name: /^Yukarı taşı/ })
    .last()
    .click();
  await editor.save();

  const { photos, leftOut } = JSON.parse(site.read('content/rooms/room_details_1.json')).album;
  expect(leftOut).toEqual([first.src]);
  expect(photos.at(-2)).toEqual({ src: expect.stringMatching(/^uploads\/room-details-1-\w+\.webp$/), focus: [55, 50] });
  expect(existsSync(site.at(`content/photos/${photos.at(-2).src}`))).toBe(true);
});

test('a document is uploaded with its entry, and a new item gets an id', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open('legal/entries/licences');
  await page.getByRole('button', { name: /^Ekle/ }).click();
  for (const language of getContent().languages) {
    for (const key of ['name', 'issuer']) await editor.box(`licences/0/${key}/${language}`).fill('Yangın güvenliği');
  }
  await editor.form
    .locator('[type=file]')
    .setInputFiles({ name: 'İtfaiye Raporu.PDF', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') });
  await expect(editor.field('licences/0/document')).toContainText('.pdf');
  await editor.save();
  const [{ id, document }] = JSON.parse(site.read('content/licences.json')).licences;
  expect([id, site.read(`public${document}`)]).toEqual(['yangin-guvenligi', '%PDF']);
});

test('a room that an offer names cannot be deleted, but can be switched off', async ({ page }) => {
  const editor = editorOn(page);
  const [room] = JSON.parse(site.read('content/offers/hamam-days.json')).rooms;
  await editor.open(`room/entries/${room}`);
  await page.getByRole('button', { name: 'Düzenleyici Seçeneklerini Göster' }).click();
  await page.getByRole('menuitem', { name: /Sil/ }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Sil' }).click();
  const refusal = page.getByRole('dialog', { name: 'Bu hâlâ kullanılıyor' });
  await expect(refusal).toContainText('Fırsatlar › Hamam günleri › Odalar');
  await refusal.getByRole('button', { name: 'Kapat' }).click();
  expect(git('status --short content')).toBe('');

  await page.getByLabel('Sitede göster').uncheck();
  await editor.save();
  expect(git('status --short content').trim()).toBe(`M content/rooms/${room}.json`);
  expect(JSON.parse(site.read(`content/rooms/${room}.json`)).enabled).toBe(false);
});

test('the to-do list leads to a missing translation, and that does not stand in the way of another save', async ({
  page,
}) => {
  const editor = editorOn(page);
  site.set('content/menu.json', 'dishes.2.description.ru', undefined);
  await page.reload();
  await page.getByRole('button', { name: /^Yapılacaklar/ }).click();
  await page.getByRole('link', { name: /Restoran menüsü › .* › Açıklama › Rusça/ }).click();
  await expect(editor.box('dishes/2/description/ru')).toBeFocused();
  await expect(editor.field('dishes/2/description/ru')).toContainText('Henüz çevrilmedi');
  await editor.box('dishes/2/price').fill('21,50');
  await editor.save();
  expect(JSON.parse(site.read('content/menu.json')).dishes[2].price).toBe(21.5);
});

test('a new post is written in every language at once, and the address follows its title', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open('post/new');
  for (const language of getContent().languages) {
    await editor.box(`title/${language}`).fill(`First snow ${language}`);
    await editor.box(`body/${language}`).fill(`It fell overnight (${language}).`);
  }
  await page.getByRole('button', { name: 'Bugün' }).click();
  await editor.field('category').getByRole('combobox').selectOption({ index: 1 });
  await page.getByRole('button', { name: 'Sitedeki fotoğraflardan' }).click();
  await page.getByRole('dialog').locator('.ed-photos button').first().click();
  await editor.field('body/tr').locator('[type=file]').setInputFiles(site.at('content/photos/hero/landscape.jpg'));
  await expect(editor.box('body/tr')).toHaveValue(/!\[\]\(blob:/, { timeout: 60_000 });
  await expect(page.getByRole('button', { name: /^Odak noktası/ })).toBeVisible({ timeout: 60_000 });
  await editor.save();
  expect(site.read('content/blog/first-snow-en/index.ru.md')).toBe(
    '---\ntitle: First snow ru\n---\n\nIt fell overnight (ru).\n',
  );
  expect(site.read('content/blog/first-snow-en/index.tr.md')).toMatch(
    /\nphoto:\n {2}src: [^]*\n\n!\[\]\(uploads\/[\w-]+\.webp\)\n$/,
  );
  mustRun(site.at(''), 'npm run -s check');
});

test('a duplicate begins as its original, and an added language begins empty', async ({ page }) => {
  const editor = editorOn(page);
  site.set('content/site.json', 'missingTranslations', 'use-default');
  site.set('content/site.json', 'languages.4', 'fr');
  await page.reload();
  await editor.open('offer/entries/march-sun');
  await page.getByRole('button', { name: 'Düzenleyici Seçeneklerini Göster' }).click();
  await page.getByRole('menuitem', { name: /Çoğalt/ }).click();
  await expect(editor.form).toContainText('/march-sun-2');
  await editor.box('name/en').fill('April sun');
  await editor.save();
  expect(site.read('content/offers/april-sun.json')).toBe(
    site.read('content/offers/march-sun.json').replace('"March sun"', '"April sun"'),
  );

  await editor.open('content/entries/copy');
  await page.getByRole('combobox').filter({ hasText: 'Türkçe' }).click();
  await page.getByRole('option', { name: /Fransızca/ }).click();
  await page.getByRole('button', { name: /Etkinleştir/ }).click();
  await editor.form.locator('summary').first().click();
  await editor.box('home.hero.title/fr').fill('Neige et pins');
  await editor.save();
  expect(JSON.parse(site.read('messages/fr.json'))).toEqual({ home: { hero: { title: 'Neige et pins' } } });
});
