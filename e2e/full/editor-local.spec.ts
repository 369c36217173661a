// npm run edit, on a copy of the resort.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { COLLECTIONS } from '@/editor/entries/collections';
import { findPreviewPage } from '@/editor/preview/route';
import { getContent, getRooms } from '@/lib/source/content';
import { editorOn } from '../support/editor';
import { copyProject, mustRun, serve } from '../support/project';
import { editorOf } from '../support/scratch-site';
import { RESORT } from '../support/sites';
import { expect, test } from '../support/test';

let site: ReturnType<typeof editorOf>;
let server: Awaited<ReturnType<typeof serve>>;
let editor: ReturnType<typeof editorOn>;

const git = (command: string) => mustRun(site.at(''), `git -c user.name=IT -c user.email=it@hotel.test ${command}`);
const changedLines = () =>
  git('diff -U0 --no-color')
    .split('\n')
    .filter((line) => /^(?!\+\+\+ |--- )[+-]/.test(line));
const readJson = (file: string) => JSON.parse(site.read(file));
const check = () => mustRun(site.at(''), 'npm run -s check');

const WORD_HTML = `<html><head><style>p.MsoNormal{margin:0}</style></head><body>
<h1><span style="font-family:Calibri">Programme</span></h1>
<p class=MsoNormal><span style="color:red">Ski&nbsp;<b>every</b> day</span><o:p></o:p></p><p class=MsoNormal>&nbsp;</p>
<p style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">·<span>&nbsp; </span></span>Lessons</p>
<p style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">·<span>&nbsp; </span></span>Hire</p>
<img src="file:///C:/image001.png"></body></html>`;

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
  editor = editorOn(page);
  await page.goto(server.url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bugün', { timeout: 60_000 });
});

test('every form opens with nothing to save, and its page shows in the preview', async ({ page }) => {
  const preview = page.frameLocator('iframe');
  for (const collection of COLLECTIONS) {
    const entry = getContent().entries.find(({ contentType }) => contentType === collection.contentType);
    await test.step(collection.name, async () => {
      await editor.open(`edit/${collection.name}/${entry?.id ?? ''}`);
      if (findPreviewPage(collection)) {
        await editor.button('Önizleme').click();
        if (entry) await expect(preview.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 30_000 });
      }
      if (collection.name === 'announcement') await expect(preview.getByRole('dialog')).toBeVisible();
      await expect(editor.saveButton).toBeDisabled();
    });
  }
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`each kind of screen passes axe in the ${colorScheme} theme, on a phone and on a desktop`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const forms = ['snow', 'room/room_details_1', 'post/kars-cheese', 'kvkk', 'site', 'theme', 'menu', 'hotel'];
    const screens = ['', 'content', 'search', 'history', 'to-do', 'list/offer', ...forms.map((form) => `edit/${form}`)];
    for (const width of [390, 1440]) {
      await page.setViewportSize({ width, height: 844 });
      for (const screen of screens) {
        await test.step(`${screen} at ${width} px`, async () => {
          await editor.go(screen);
          await expect(page.getByRole('heading', { level: 1 }).first()).not.toHaveText('Diğer');
          await expect(page.locator('.ed-loading, .ed-rich-text-loading, [aria-busy=true]')).toHaveCount(0);
          await editor.expectAccessible();
        });
      }
      await editor.button('Önizleme').click();
      await editor.expectAccessible();
    }
  });
}

test('a design is previewed on the hotel’s own pages', async ({ page }) => {
  const preview = page.frameLocator('iframe');
  await editor.open('edit/theme');
  await editor.button('Önizleme').click();
  await expect(preview.locator('.part-hero').first()).toHaveAttribute('style', /--desktop-shade/, { timeout: 30_000 });
  await editor.field('design').getByRole('combobox').selectOption('resort');
  await expect(preview.locator('.part-room').first()).toHaveCSS('border-top-left-radius', '16px');
  await preview.locator('.part-room a').first().click();
  await expect(preview.locator('h1')).toHaveText(getRooms()[0].name.tr);
  await editor.field('design').getByRole('combobox').selectOption('chalet');
  await expect(preview.locator('.part-strip')).toHaveCount(0);
  await expect(preview.locator('h1')).toHaveText(getRooms()[0].name.tr);
});

test('the preview and the dev server follow an edit, which changes one line, and a version comes back', async ({
  page,
}) => {
  const preview = page.frameLocator('iframe');
  await editor.open('edit/post/kars-cheese');
  await editor.button('Önizleme').click();
  await editor.box('title/tr').fill('Peynir <b>şehri</b>');
  await expect(preview.locator('h1')).toHaveText('Peynir <b>şehri</b>', { timeout: 30_000 });
  await expect(preview.locator('h1')).toHaveCSS('font-family', /^heading/);
  await expect(preview.locator('main img').first()).toHaveAttribute('src', /^blob:/);
  await editor.box('title/tr').fill('Peynir şehri');
  await editor.showLanguage('Almanca');
  await editor.box('title/de').fill('Käse: aus Kars');
  await expect(preview.locator('[data-followed]')).toHaveText('Käse: aus Kars');
  await editor.box('body/de').press('End');
  await editor.save();
  expect(changedLines().filter((line) => line.startsWith('+'))).toEqual([
    '+title: "Käse: aus Kars"',
    '+title: Peynir şehri',
  ]);

  await editor.go('');
  const siteUrl = await page.getByRole('link', { name: 'Siteyi aç' }).getAttribute('href');
  const html = await page.request.get(`${siteUrl}/de/blog_details/kars-cheese`, { timeout: 4 * 60_000 });
  expect(await html.text()).toContain('Käse: aus Kars');

  await editor.open('edit/post/kars-cheese');
  await editor.button('Önceki sürümler').click();
  await expect(editor.dialog.locator('ins').filter({ hasText: 'Peynir şehri' }).first()).toBeVisible();
  await editor.button('Bu sürümü kullan').first().click();
  await expect(editor.box('title/tr')).not.toHaveValue('Peynir şehri');
  await editor.save();
  expect(changedLines()).toEqual([]);
});

for (const [name, field] of Object.entries({ room: 'name', offer: 'name', post: 'title', page: 'title' })) {
  test(`a new ${name} has a preview from its first word, and can be saved unpublished`, async ({ page }) => {
    await editor.open(`new/${name}`);
    await editor.button('Önizleme').click();
    await editor.box(`${field}/tr`).fill('Kuzey');
    await expect(page.frameLocator('iframe').locator('h1')).toHaveText('Kuzey', { timeout: 30_000 });
    await editor.saveButton.click();
    await editor.button('Sitede göstermeden kaydet').click();
    await expect(page).toHaveURL(new RegExp(`#/edit/${name}/kuzey$`));
    await expect(page.getByLabel('Sitede göster')).not.toBeChecked();
    check();
  });
}

test('text pasted from Word comes out clean, and the rest of the file keeps its lines', async () => {
  await editor.open('edit/post/kars-cheese');
  const body = editor.box('body/tr');
  await body.locator('p').first().click();
  await body.press('ControlOrMeta+End');
  await body.press('Enter');
  await body.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, WORD_HTML);
  await editor.save();
  expect(changedLines().filter((line) => line !== '+')).toEqual([
    '+## Programme',
    '+Ski **every** day',
    '+- Lessons',
    '+- Hire',
  ]);
});

test('the editor does not start in a frame, even where its host sends no header against that', async ({ page }) => {
  const origin = new URL(server.url).origin;
  await page.route(`${origin}/?framed`, async (route) =>
    route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).text() }),
  );
  await page.route(`${origin}/outer`, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<iframe src="/?framed"></iframe>' }),
  );
  const requests: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await page.goto(`${origin}/outer`, { waitUntil: 'networkidle' });
  expect(requests).toContainEqual(expect.stringMatching(/^\/chunks\/editor-\w+\.js$/));
  expect(requests.filter((url) => url.startsWith('/api/'))).toEqual([]);
  await expect(page.frameLocator('iframe').locator('#app')).toBeEmpty();
});

test('an iPhone’s photo joins a room, even after a reload, and a removed one stays away', async ({ page }) => {
  await editor.open('edit/room/room_details_1');
  const album = editor.field('album');
  const [first] = readJson('content/rooms/room_details_1.json').album.photos;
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
  await editor.go('');
  await page.reload();
  await page.getByRole('link', { name: /Odalar › / }).click();
  await editor.save();

  const { photos, leftOut } = readJson('content/rooms/room_details_1.json').album;
  expect(leftOut).toEqual([first.src]);
  expect(photos.at(-2)).toEqual({ src: expect.stringMatching(/^uploads\/.*-img-0001-\w+\.webp$/), focus: [55, 50] });
  expect(existsSync(site.at(`content/photos/${photos.at(-2).src}`))).toBe(true);
});

test('a document is checked, named in the hotel’s language and saved with its entry', async () => {
  await editor.open('edit/licences');
  await editor.button(/^Ekle/).click();
  await editor.showLanguage('Tümü');
  for (const language of getContent().languages) {
    for (const key of ['name', 'issuer']) await editor.box(`licences/0/${key}/${language}`).fill('Yangın güvenliği');
  }
  const upload = (text: string) =>
    editor.form
      .locator('[type=file]')
      .setInputFiles({ name: 'Düğün Menüsü.PDF', mimeType: 'application/pdf', buffer: Buffer.from(text) });
  await upload('A Word file');
  await expect(editor.field('licences/0/document')).toContainText('eksiksiz bir PDF değil');
  await upload('%PDF-1.4\n%%EOF\n');
  await expect(editor.field('licences/0/document')).toContainText('dugun-menusu.pdf');
  await editor.save();
  const [{ id, document }] = readJson('content/licences.json').licences;
  expect([id, site.read(`public${document}`)]).toEqual(['yangin-guvenligi', '%PDF-1.4\n%%EOF\n']);
});

test('logos, fonts and films that the build would refuse are refused at the field, and others pass it', async () => {
  const upload = (path: string, name: string, buffer: Buffer) =>
    editor.field(path).locator('[type=file]').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
  const photo = readFileSync(site.at('content/photos/hero/landscape.jpg'));
  await editor.open('edit/theme/~/logo/onDark');
  await upload('logo/onDark', 'logo.svg', photo);
  await expect(editor.field('logo/onDark')).toContainText('logo.svg bir SVG değil');
  await expect(editor.saveButton).toBeDisabled();
  await upload('logo/onDark', 'logo.svg', readFileSync('public/logo.svg'));
  await editor.field('fonts').locator('summary').first().click();
  await upload('fonts/heading', 'heading.ttf', photo);
  await expect(editor.field('fonts/heading')).toContainText('yazı tipi olarak okunamıyor');
  await upload(
    'fonts/heading',
    'Sans.ttf',
    readFileSync('node_modules/@expo-google-fonts/pt-sans/400Regular/PTSans_400Regular.ttf'),
  );
  await expect(editor.field('fonts/heading')).toContainText('sans.ttf');
  await editor.box('brand').fill('#ffd400');
  await expect(editor.field('brand')).toContainText('zeytin yeşili');
  await editor.save();

  await editor.open('edit/site/~/film/landscape');
  await upload('film/landscape', 'hero.mp4', photo);
  await expect(editor.field('film/landscape')).toContainText('film olarak okunamıyor');
  await upload(
    'film/landscape',
    'Kış.mp4',
    readFileSync(site.at(`public${readJson('content/site.json').film.landscape}`)),
  );
  await expect(editor.field('film/landscape')).toContainText('kis.mp4', { timeout: 60_000 });
  await editor.save();
  check();
});

test('a room that is in use cannot be deleted, and the places are named as staff know them', async ({ page }) => {
  const [room] = readJson('content/offers/hamam-days.json').rooms;
  await editor.open(`edit/room/${room}`);
  await editor.button('Sil').click();
  await editor.dialog.getByRole('button', { name: 'Sil' }).click();
  await expect(editor.dialog).toContainText('Fırsatlar › Hamam günleri › Odalar');
  await expect(editor.dialog).not.toContainText(room);
  await editor.button('Kapat').click();
  expect(git('status --short content')).toBe('');

  await page.getByLabel('Sitede göster').uncheck();
  await editor.save();
  expect(git('status --short content').trim()).toBe(`M content/rooms/${room}.json`);
});

test('the owner’s list leads to a missing translation, which does not stand in the way of another save', async ({
  page,
}) => {
  site.set('content/menu.json', 'dishes.2.description.ru', undefined);
  await page.reload();
  await page.getByRole('link', { name: /^Yönetici için/ }).click();
  await page.getByRole('link', { name: /Restoran menüsü › .* › Açıklama › Rusça/ }).click();
  await expect(editor.box('dishes/2/description/ru')).toBeFocused();
  await editor.box('dishes/2/price').fill('21,50');
  await editor.save();
  expect(readJson('content/menu.json').dishes[2].price).toBe(21.5);
});

test('a new dish that is not translated waits by itself', async () => {
  const dish = `dishes/${readJson('content/menu.json').dishes.length}`;
  await editor.open('edit/menu');
  await editor.button('Ekle: Yemekler').click();
  for (const key of ['name', 'description']) await editor.box(`${dish}/${key}/tr`).fill('Ayva tatlısı');
  await editor.field(`${dish}/category`).getByRole('combobox').selectOption('dinner');
  await editor.box(`${dish}/price`).fill('18');
  await editor.field(`${dish}/photo`).getByRole('button', { name: 'Sitedeki fotoğraflardan' }).click();
  await editor.dialog.locator('.ed-photos button').first().click();
  await editor.save();
  await expect(editor.form).toContainText('metinleri yazılınca misafirler bunu görecek');
  expect(readJson('content/menu.json').dishes.at(-1)).toMatchObject({ id: 'ayva-tatlisi', waitsForTranslation: true });
  expect(check()).toContain('This item is not on the site');
});

test('an added language can be written at once, and stays unpublished until the hotel says so', async () => {
  await editor.open('edit/site');
  await editor.form.getByRole('combobox', { name: 'Dil ekle…' }).selectOption('fr');
  await editor.save();
  await editor.open('edit/copy');
  await editor.showLanguage('Fransızca');
  await editor.form.locator('summary').first().click();
  await editor.box('home.hero.title/fr').fill('Neige et pins');
  await editor.save();
  expect(readJson('messages/fr.json')).toEqual({ home: { hero: { title: 'Neige et pins' } } });
  expect(readJson('content/site.json').draftLanguages).toEqual(['fr']);
  expect(check()).not.toContain('fr.json');

  await editor.open('edit/site');
  await editor.button('Yayımla: Fransızca').click();
  await editor.saveButton.click();
  await expect(editor.dialog).toContainText('Bazı metinler henüz çevrilmemiş');
});

test('a copy begins as its original', async () => {
  await editor.open('edit/offer/march-sun');
  await editor.button('Kopyasını oluştur').click();
  await expect(editor.form).toContainText('/march-sun-2');
  await editor.showLanguage('İngilizce');
  await editor.box('name/en').fill('April sun');
  await editor.save();
  expect(site.read('content/offers/april-sun.json')).toBe(
    site.read('content/offers/march-sun.json').replace('"March sun"', '"April sun"'),
  );
});

test('search finds a field by its name, with the keyboard alone, and Back returns to the results', async ({ page }) => {
  await page.getByRole('link', { name: 'Ara', exact: true }).press('Enter');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('telefon');
  await expect(page.getByRole('main').getByRole('link').first()).toContainText('Otel bilgileri › İletişim › Telefon');
  await page.getByRole('searchbox').press('Tab');
  await page.keyboard.press('Enter');
  await expect(editor.box('contact/phone')).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('telefon');
});

test('a file that is not UTF-8 is refused, as the build refuses it', async ({ page }) => {
  writeFileSync(site.at('content/faq.json'), Buffer.from('{"questions": [], "x": "K\xe4se"}', 'latin1'));
  await page.reload();
  await editor.go('edit/faq');
  await expect(page.getByRole('alert')).toContainText('UTF-8');
  await expect(editor.form).toHaveCount(0);
});

test('the editor speaks the chosen language, and lists entries in the hotel’s first', async ({ page }) => {
  await page.getByRole('link', { name: 'Diğer' }).click();
  await page.getByRole('radio', { name: 'Русский' }).click();
  await page.getByRole('link', { name: 'Предложения' }).click();
  await expect(page.getByRole('link', { name: /^Mart güneşi От 640.*2027/ }).locator('img')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test('the cursor stays in its dish when a colleague removes one above it', async ({ page }) => {
  const { dishes } = readJson('content/menu.json');
  await editor.open('edit/menu/~/dishes/3/description/tr');
  await expect(editor.box('dishes/3/description/tr')).toBeFocused();
  await editor.box('dishes/3/description/tr').fill('Önce');
  site.set('content/menu.json', 'dishes', dishes.toSpliced(1, 1));
  await expect(editor.box('dishes/2/description/tr')).toBeFocused({ timeout: 90_000 });
  await page.keyboard.type(' ve sonra');
  await editor.save();
  expect(readJson('content/menu.json').dishes.slice(2, 4)).toMatchObject([
    { id: dishes[3].id, description: { tr: 'Önce ve sonra' } },
    dishes[4],
  ]);
});

test('two tabs each keep their own draft of one room, and both can be saved', async ({ page, context }) => {
  const other = editorOn(await context.newPage());
  await other.page.goto(`${server.url}#/edit/room/room_details_1`);
  await expect(other.form).toBeVisible({ timeout: 30_000 });
  await editor.open('edit/room/room_details_1');
  await editor.box('name/tr').fill('Çatı Süiti');
  await other.box('area').fill('61');
  await other.go('');
  await expect(other.page.getByRole('link', { name: /^Odalar › / })).toHaveCount(2);
  await other.page.close();

  await page.reload();
  await expect(editor.box('name/tr')).toHaveValue('Çatı Süiti');
  await editor.save();
  await editor.go('');
  await page.getByRole('link', { name: /^Odalar › / }).click();
  await editor.save();
  expect(readJson('content/rooms/room_details_1.json')).toMatchObject({ name: { tr: 'Çatı Süiti' }, area: 61 });
});

test('a paragraph that begins with an ordinal keeps its number, and "1." starts a list', async ({ page }) => {
  await editor.open('edit/post/kars-cheese');
  await editor.box('body/tr').locator('p').first().click();
  await editor.box('body/tr').press('ControlOrMeta+End');
  await page.keyboard.type('\n100. Yıl Caddesi\n1. Kayak\nHamam');
  await editor.save();
  expect(changedLines().filter((line) => line !== '+')).toEqual(['+100\\. Yıl Caddesi', '+1. Kayak', '+2. Hamam']);
});

test('a hotel without a blog is led to set it up before it writes a post', async ({ page }) => {
  site.remove('content/blog.json');
  await page.reload();
  await editor.go('new/post');
  await expect(page.getByText('Önce bunu ayarlayın.')).toBeVisible();
  await expect(editor.form).toHaveCount(0);
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Blog kategori/ })
    .click();
  await expect(page).toHaveURL(/#\/edit\/blog$/);
});

test('rates are edited in a grid, copied to the next year, tried, and marked as sold out', async ({ page }) => {
  await editor.open('edit/rates');
  await page.getByRole('radio', { name: 'TRY' }).check();
  await page.getByLabel('Junior Süit, Yüksek sezon').fill('9.500');
  await editor.form.locator('summary', { hasText: 'Bir konaklama deneyin' }).click();
  await page.getByLabel('Giriş', { exact: true }).fill('2027-02-01');
  await page.getByLabel('Çıkış', { exact: true }).fill('2027-02-04');
  await expect(page.locator('.ed-quote dd')).toHaveText([/^57\.000\sTL/, /^900\sTL/, /^57\.900\sTL/]);
  await editor.expectAccessible();

  await editor.button('Sonraki yıla kopyala').click();
  await editor.dialog.getByLabel('Fiyatlara eklenecek yüzde').fill('%10');
  await editor.button('Kopyala').click();
  await expect(page.getByLabel('Junior Süit, Sakin haftalar')).toHaveValue('9130');

  await editor.form.locator('summary', { hasText: 'Junior Süit' }).click();
  await editor.button('Ekle: Dolu geceler').click();
  await editor.field('rooms/room_details_1/soldOut/0/from').locator('input').fill('2027-02-03');
  await editor.field('rooms/room_details_1/soldOut/0/until').locator('input').fill('2027-02-03');
  await expect(editor.form.getByRole('status').first()).toHaveText('Seçtiğiniz tarihlerde dolu');
  await editor.save();

  const { seasons, rooms } = readJson('content/rates.json');
  expect(seasons).toHaveLength(12);
  expect(rooms.room_details_1).toMatchObject({
    prices: { 'high-2027': { TRY: 9500, EUR: 184, USD: 200 }, 'quiet-2030': { USD: 202 } },
    soldOut: [{ from: '2027-02-03', until: '2027-02-03' }],
  });
  check();
});

test('a new table keeps each cell under its heading, and a link leads to it', async () => {
  const table = `blocks/${readJson('content/home.json').blocks.length}`;
  await editor.open('edit/home');
  await editor.showLanguage('Tümü');
  await editor.form.getByRole('combobox', { name: 'Bölüm ekle…' }).selectOption('table');
  const fillAll = async (path, text) => {
    for (const language of ['tr', 'en', 'de', 'ru']) await editor.box(`${table}/${path}/${language}`).fill(text);
  };
  await fillAll('title', 'Skipass');
  for (const [index, heading] of ['Pass', 'Adults', 'Children'].entries()) {
    if (index > 0) await editor.button('Sütun ekle').click();
    await fillAll(`columns/${index}`, heading);
  }
  await editor.button('Ekle: Satırlar').click();
  await fillAll('rows/0/name', 'Day');
  await editor.box(`${table}/rows/0/cells/1/tr`).fill('31 €');
  await editor.button('Yukarı taşı: Children').click();
  await editor.save();
  expect(readJson('content/home.json').blocks.at(-1)).toMatchObject({
    columns: [{ tr: 'Pass' }, { tr: 'Children' }, { tr: 'Adults' }],
    rows: [{ cells: [{ tr: '31 €' }, {}] }],
  });

  await editor.open('edit/navigation');
  await editor.form.locator('summary').first().click();
  await editor.field('header/0/page').getByRole('combobox').selectOption({ label: 'Ana sayfa › Skipass' });
  await editor.save();
  expect(readJson('content/navigation.json').header[0].page).toBe('home#skipass');
  expect(check()).toContain('no errors');
});
