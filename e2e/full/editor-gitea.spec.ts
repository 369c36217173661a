// A morning at the hotel, on phones and in Turkish, against a real Gitea.
import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { createPreview } from '@/scripts/serve/preview';
import { editorOn } from '../support/editor';
import { OWNER, PASSWORD, startGitea } from '../support/gitea';
import { freePort } from '../support/ports';
import { copyProject, mustRun, run } from '../support/project';
import { editorOf, inAllLanguages } from '../support/scratch-site';
import { expect, interceptMaps, open, test } from '../support/test';

const REPOSITORY = `${OWNER}/site`;
const STAFF = {
  ayse: { name: 'Ayşe Demir', permission: 'write' },
  mehmet: { name: 'Mehmet Kaya', permission: 'write' },
  intern: { name: 'Deniz Ak', permission: 'read' },
};
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'tr-TR' };
const ROOM = 'content/rooms/loft.json';

type Editor = ReturnType<typeof editorOn>;

let gitea: Awaited<ReturnType<typeof startGitea>>;
let site: ReturnType<typeof editorOf>;
let settings: Record<string, string>;
let editorUrl = '';
let siteUrl = '';
let ayse: Editor;
let mehmet: Editor;
const servers: ReturnType<typeof createPreview>[] = [];
const pageErrors: Error[] = [];
const requestedScripts = new Set<string>();

const git = (command: string) => mustRun(site.at(''), `git -c user.name=IT -c user.email=it@hotel.test ${command}`);
const pull = () => git('pull -q --ff-only origin main');
const countCommits = () => (pull(), Number(git('rev-list --count HEAD')));
const readRoom = () => (pull(), JSON.parse(site.read(ROOM)));

/** What a host does after each save. */
function publish() {
  pull();
  return run(site.at(''), 'npm run -s publish:site', { ...settings, SITE_DATE: '' });
}

async function signIn(browser: Browser, username: string): Promise<Editor> {
  const page = await (await browser.newContext(PHONE)).newPage();
  page.on('pageerror', (error) => page.url().startsWith(editorUrl) && pageErrors.push(error));
  page.on('request', (request) => {
    const { origin, pathname } = new URL(request.url());
    if (origin === editorUrl && pathname.endsWith('.js')) requestedScripts.add(pathname);
  });
  await page.goto(editorUrl);
  await page.getByRole('button', { name: 'Gitea ile giriş yap' }).tap();
  await page.locator('#user_name').fill(username);
  await page.locator('#password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.locator('#authorize-app').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bugün', { timeout: 60_000 });
  return editorOn(page);
}

function writeHotel(): void {
  for (const folder of ['content', 'messages']) site.remove(folder);
  cpSync('e2e/fixtures/tiny', site.at(''), { recursive: true });
  site.write('content/snow.json', '{\n  // Measured at seven.\n  "date": "2026-01-05",\n  "summitDepth": 80\n}\n');
  site.write('content/blog.json', JSON.stringify({ categories: [{ id: 'news', name: inAllLanguages('News') }] }));
  const [photo] = readdirSync(site.at('content/photos'), { recursive: true }).filter((name) =>
    /\.jpg$/.test(String(name)),
  );
  for (const [id, name] of Object.entries({ loft: 'Loft', cabin: 'Cabin' })) {
    const texts = {
      name: inAllLanguages(name),
      summary: inAllLanguages('Warm.'),
      description: inAllLanguages('Pine.'),
    };
    const room = { ...texts, area: 30, bedrooms: 1, fromPrice: 1000, album: { photos: [{ src: photo }] } };
    site.write(`content/rooms/${id}.json`, `${JSON.stringify(room, null, 2)}\n`);
  }
}

test.describe.configure({ mode: 'serial', timeout: 8 * 60_000 });
test.use(PHONE);

test.beforeAll(async ({ browser }) => {
  test.setTimeout(10 * 60_000);
  const ports = [await freePort(), await freePort()];
  [editorUrl, siteUrl] = ports.map((port) => `http://127.0.0.1:${port}`);
  gitea = await startGitea(editorUrl);
  await gitea.api('user/repos', { name: 'site', private: true, default_branch: 'main' });
  for (const [username, { name, permission }] of Object.entries(STAFF)) {
    const email = `${username}@hotel.test`;
    await gitea.api('admin/users', {
      username,
      full_name: name,
      email,
      password: PASSWORD,
      must_change_password: false,
    });
    await gitea.api(`repos/${REPOSITORY}/collaborators/${username}`, { permission }, 'PUT');
  }
  const application = { name: 'Editor', redirect_uris: [`${editorUrl}/`], confidential_client: false };
  const { client_id } = await gitea.api('user/applications/oauth2', application);

  site = editorOf(copyProject('editor-gitea'));
  writeHotel();
  git('init -q -b main');
  git('add content messages public');
  git('commit -q -m Start');
  git(`remote add origin ${gitea.origin.replace('//', `//${OWNER}:${gitea.token}@`)}/${REPOSITORY}.git`);
  git('push -q origin main');

  const [editorDir, siteDir] = ['.cache/www-editor', '.cache/www'].map(site.at);
  settings = {
    EDITOR_BACKEND: 'gitea',
    EDITOR_SERVER: gitea.origin,
    EDITOR_REPOSITORY: REPOSITORY,
    EDITOR_APP_ID: client_id,
    SITE_URL: siteUrl,
    DEPLOY_TARGET: 'folder',
    DEPLOY_SITE: siteDir,
    DEPLOY_EDITOR: editorDir,
  };
  mustRun(site.at(''), 'npm run -s build:editor', settings);
  for (const [index, dir] of [site.at('out-editor'), siteDir].entries()) {
    servers.push(createPreview(dir).listen(ports[index], '127.0.0.1'));
  }
  ayse = await signIn(browser, 'ayse');
  mehmet = await signIn(browser, 'mehmet');
});

test.afterEach(() => expect(pageErrors).toEqual([]));

test.afterAll(async () => {
  for (const editor of [ayse, mehmet]) await editor?.page.context().close();
  for (const server of servers) server.close();
  await gitea?.stop();
  rmSync(site.at(''), { recursive: true, force: true });
});

test('the first screen, the sign-in included, loads at most 400 KB of script and no preview', async () => {
  const paths = [...requestedScripts];
  const total = paths.reduce((sum, path) => sum + statSync(site.at(`out-editor${path}`)).size, 0);
  expect(total).toBeGreaterThan(100_000);
  expect(total).toBeLessThanOrEqual(400_000);
  expect(paths.filter((path) => path.includes('preview'))).toEqual([]);
  await expect(ayse.page.getByRole('banner')).toContainText('Minik Lodge');
});

test('an old snow report gets today’s date, takes a unit, and questions an unlikely depth', async () => {
  await expect(ayse.page.getByText('Artık gösterilmiyor')).toBeVisible();
  await ayse.page.getByRole('link', { name: 'Bugünün karını gir' }).tap();
  await ayse.box('summitDepth').fill('1370');
  await ayse.saveButton.tap();
  await expect(ayse.dialog).toContainText('1370 cm alışılmadık');
  await ayse.button('Düzelt').tap();
  await ayse.box('summitDepth').fill('137 cm');
  await ayse.save();
  pull();
  expect(site.read('content/snow.json')).toMatch(
    /^{\n {2}\/\/ Measured at seven.\n {2}"date": "(?!2026-01-05)[\d-]+",\n {2}"summitDepth": 137\n}\n$/,
  );
});

test('two people edit one room at once, and both changes are kept', async () => {
  for (const editor of [ayse, mehmet]) await editor.open('edit/room/loft');
  await ayse.box('fromPrice').fill('1.250,50');
  await mehmet.showLanguage('Almanca');
  await mehmet.box('summary/de').fill('Unter dem Dach.');
  await Promise.all([ayse.save(), mehmet.save()]);
  expect(readRoom()).toMatchObject({ fromPrice: 1250.5, summary: { de: 'Unter dem Dach.' } });
});

test('for the same field, both values and their writers are shown, and the choice is saved', async () => {
  await ayse.box('area').fill('41');
  await ayse.box('bedrooms').fill('2');
  await mehmet.box('area').fill('42');
  await mehmet.save();
  await ayse.saveButton.tap();
  await expect(ayse.dialog.getByRole('radio', { name: /^Siz 41$/ })).toBeVisible();
  expect(readRoom()).toMatchObject({ area: 42, bedrooms: 1 });
  await ayse.dialog.getByRole('radio', { name: /^Mehmet Kaya · .* 42$/ }).check();
  await ayse.expectAccessible();
  await ayse.button('Seçtiğim kalsın').tap();
  await expect(ayse.saveStatus).toHaveText('Kayıtlı', { timeout: 30_000 });
  expect(readRoom()).toMatchObject({ area: 42, bedrooms: 2 });
});

test('a draft survives a closed tab, and does not undo what a colleague saved meanwhile', async () => {
  await ayse.box('summary/tr').fill('Çatı katında.');
  await expect(ayse.saveStatus).toHaveText('Kaydedilmedi');
  await ayse.go('');
  await expect(ayse.page.getByRole('link', { name: /Odalar › Loft/ })).toBeVisible();
  const context = ayse.page.context();
  await ayse.page.close();
  await mehmet.box('fromPrice').fill('1300');
  await mehmet.save();

  ayse = editorOn(await context.newPage());
  await ayse.page.goto(editorUrl);
  await ayse.page.getByRole('link', { name: /Odalar › Loft/ }).tap();
  await expect(ayse.box('summary/tr')).toHaveValue('Çatı katında.');
  await ayse.save();
  expect(readRoom()).toMatchObject({ fromPrice: 1300, summary: { tr: 'Çatı katında.', de: 'Unter dem Dach.' } });
});

test('a cut connection loses nothing, and a save whose reply was lost is not made twice', async () => {
  const before = countCommits();
  await ayse.box('area').fill('43');
  await ayse.page.context().setOffline(true);
  await ayse.saveButton.tap();
  await expect(ayse.dialog).toContainText('Bağlantı yok. Değişiklikleriniz bu cihazda saklanıyor.');
  await ayse.button('Kapat').tap();
  await ayse.page.context().setOffline(false);

  await ayse.page.route('**/contents', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ayse.save();
  expect([readRoom().area, countCommits()]).toEqual([43, before + 1]);
});

test('an expired token is renewed unnoticed, and a withdrawn sign-in keeps the draft', async () => {
  const changeSignIn = (changes: object) =>
    ayse.page.evaluate((values) => {
      const key = Object.keys(localStorage).find((name) => name.startsWith('editor-sign-in'));
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...values }));
    }, changes);
  await changeSignIn({ accessToken: 'expired' });
  await ayse.box('area').fill('44');
  await ayse.save();

  await ayse.box('area').fill('45');
  await changeSignIn({ accessToken: 'expired', refreshToken: 'withdrawn' });
  await ayse.page.reload();
  await expect(ayse.page.getByText('Oturumunuzun süresi doldu', { exact: true })).toBeVisible();
  await ayse.button('Gitea ile giriş yap').tap();
  // Gitea asks again each time for an application that has no secret.
  await ayse.page.locator('#authorize-app').click();
  await expect(ayse.box('area')).toHaveValue('45', { timeout: 30_000 });
  await ayse.save();
  expect(readRoom().area).toBe(45);
});

test('someone who may only read is told so at once', async ({ browser }) => {
  const intern = await signIn(browser, 'intern');
  await expect(intern.page.getByText('Görebilir ama kaydedemezsiniz')).toBeVisible();
  await intern.open('edit/room/loft');
  await expect(intern.box('area')).toBeDisabled();
  await expect(intern.saveButton).toHaveCount(0);
  await intern.page.context().close();
});

test('a post is written as rich text, with a phone’s photo that is added once', async () => {
  const { page } = mehmet;
  await mehmet.go('list/post');
  await page.getByRole('link', { name: 'Yeni yazı' }).tap();
  await mehmet.box('title/tr').fill('İlk kar');
  await mehmet.box('body/tr').pressSequentially('Gece kar yağdı.\n');
  await mehmet.button('Başlık').tap();
  await page.keyboard.type('Pistler\n');
  await mehmet.button('Bağlantı').tap();
  await mehmet.dialog.getByRole('combobox').selectOption('/room/loft');
  await mehmet.button('Bağlantıyı ekle').tap();

  await mehmet.button('Fotoğraf').tap();
  const buffer = await sharp({ create: { width: 4000, height: 3000, channels: 3, background: '#4a7' } })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '40/1 19/1 0/1' } })
    .jpeg()
    .toBuffer();
  await mehmet.dialog.locator('[type=file]').setInputFiles({ name: 'Yamaç.JPG', mimeType: 'image/jpeg', buffer });
  await mehmet.dialog.getByLabel('Türkçe').fill('Yeşil yamaç', { timeout: 60_000 });
  await mehmet.dialog.getByLabel('Almanca').fill('Grüner Hang');
  await mehmet.button('Fotoğrafı yerleştir').tap();
  await mehmet.field('category').getByRole('combobox').selectOption('news');
  await mehmet.button('Sitedeki fotoğraflardan').tap();
  await mehmet.dialog.getByRole('searchbox').fill('yamaç');
  await mehmet.dialog.getByRole('button', { name: 'yamac.webp' }).tap();

  await mehmet.saveButton.tap();
  await expect(mehmet.dialog).toContainText('Almanca metin eksik');
  await mehmet.button('Kapat').tap();
  for (const [language, name] of Object.entries({ en: 'İngilizce', de: 'Almanca', ru: 'Rusça' })) {
    await mehmet.showLanguage(name);
    await mehmet.box(`title/${language}`).fill('First snow');
    await mehmet.box(`body/${language}`).locator('p').first().tap();
    await page.keyboard.type(`It snowed (${language}).`);
  }
  await mehmet.save();
  await expect(page).toHaveURL(/#\/edit\/post\/first-snow$/);

  pull();
  const [upload, ...others] = readdirSync(site.at('content/photos/uploads'));
  const { format, width, exif } = await sharp(site.at(`content/photos/uploads/${upload}`)).metadata();
  expect([format, width, exif, others]).toEqual(['webp', 2880, undefined, []]);
  expect(site.read('content/blog/first-snow/index.tr.md')).toContain(
    `---\n\nGece kar yağdı.\n\n## Pistler\n\n[Loft](/room/loft)\n\n![Yeşil yamaç](uploads/${upload})\n`,
  );
  expect(site.read('content/blog/first-snow/index.de.md')).toBe(
    `---\ntitle: First snow\n---\n\nIt snowed (de).\n\n![Grüner Hang](uploads/${upload})\n`,
  );
});

test('a deleted room is restored from the history, which shows what changed', async () => {
  const original = site.read('content/rooms/cabin.json');
  await ayse.open('edit/room/cabin');
  await ayse.button('Sil').tap();
  await ayse.dialog.getByRole('button', { name: 'Sil' }).tap();
  await expect(ayse.page.getByRole('heading', { level: 1 })).toHaveText('Odalar', { timeout: 30_000 });
  await expect(ayse.page.getByRole('link', { name: /Cabin/ })).toHaveCount(0);
  pull();
  expect(readdirSync(site.at('content/rooms'))).not.toContain('cabin.json');

  await mehmet.page.goto(`${editorUrl}/#/history`);
  await mehmet.page.reload();
  const areaChange = mehmet.page.getByRole('listitem').filter({ has: mehmet.page.locator('ins', { hasText: '45' }) });
  await expect(areaChange).toContainText(/Ayşe Demir.*Oda: Loft.*m².*44 45/, { timeout: 30_000 });
  await mehmet.expectAccessible();
  await mehmet.button('Geri getir').tap();
  await expect(mehmet.box('name/tr')).toHaveValue('Cabin', { timeout: 30_000 });
  pull();
  expect(site.read('content/rooms/cabin.json')).toBe(original);
});

test('the site built from the repository has each result, and tells the editor that it is live', async ({ page }) => {
  await ayse.go('');
  await expect(ayse.page.getByRole('banner')).toContainText('Durum belirsiz');
  expect(publish()).toMatchObject({ ok: true });
  await expect(ayse.page.getByText('Her şey yayında')).toBeVisible({ timeout: 90_000 });

  await interceptMaps(page);
  await open(page, `${siteUrl}/tr/SkiInner`);
  await expect(page.getByRole('main')).toContainText('137 cm');
  await open(page, `${siteUrl}/de/room/loft`);
  await expect(page.getByRole('main')).toContainText('Unter dem Dach.');
  await expect(page.getByRole('main')).toContainText('1.300');
  await open(page, `${siteUrl}/tr/room/cabin`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cabin');
  await open(page, `${siteUrl}/tr/blog_details/first-snow`);
  await expect(page.getByRole('heading', { name: 'Pistler' })).toBeVisible();
  await expect(page.getByAltText('Yeşil yamaç')).toBeVisible();
  expect(readdirSync(`${settings.DEPLOY_EDITOR}/chunks`)).toContainEqual(expect.stringMatching(/^editor-\w+\.js$/));
  expect(run(settings.DEPLOY_SITE, 'grep -rliE "tiptap|ed-form|editor-sign-in" .').output).toBe('');
});

test('a commit that does not arrive is explained by the checks', async () => {
  site.set(ROOM, 'summary.de', 'Im {hotelNme}');
  const anHourAgo = new Date(Date.now() - 3_600_000).toISOString();
  mustRun(site.at(''), 'git -c user.name=IT -c user.email=it@hotel.test commit -q -a -m Slip', {
    GIT_COMMITTER_DATE: anHourAgo,
  });
  git('push -q origin main');
  expect(publish().ok).toBe(false);
  await ayse.page.reload();
  await expect(ayse.page.getByText('Son değişiklik yayında değil')).toBeVisible({ timeout: 60_000 });
  await ayse.page.getByRole('link', { name: /Odalar › Loft › Kısa tanıtım › Almanca/ }).tap();
  await expect(ayse.box('summary/de')).toBeFocused();
  await ayse.box('summary/de').fill('Im {hotelName}');
  await ayse.save();
  await expect(ayse.page.getByRole('banner')).toContainText('Yayımlanıyor…');
});
