// A receptionist's morning, on a phone and in Turkish, against a real Gitea.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import sharp from 'sharp';
import { createPreview } from '@/scripts/serve/preview';
import { editorOn } from '../support/editor';
import { STAFF, startGitea } from '../support/gitea';
import { freePort } from '../support/ports';
import { copyProject, mustRun, run } from '../support/project';
import { editorOf } from '../support/scratch-site';
import { expect, interceptMaps, open, test } from '../support/test';

const REPOSITORY = `${STAFF.username}/site`;
const TEXTS = { tr: 'Kayak haftası', en: 'Ski week', de: 'Skiwoche', ru: 'Лыжная неделя' };

let gitea: Awaited<ReturnType<typeof startGitea>>;
let site: ReturnType<typeof editorOf>;
let settings: Record<string, string>;
let editorUrl = '';
let siteUrl = '';
const servers: ReturnType<typeof createPreview>[] = [];

const git = (command: string) => mustRun(site.at(''), `git -c user.name=IT -c user.email=it@hotel.test ${command}`);

/** What a workflow does after each save. */
function publish() {
  git('pull -q --ff-only origin main');
  return run(site.at(''), 'npm run -s publish:site', { ...settings, SITE_DATE: '' });
}

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'tr-TR' });
test.setTimeout(12 * 60_000);

test.beforeAll(async () => {
  test.setTimeout(10 * 60_000);
  const ports = [await freePort(), await freePort()];
  [editorUrl, siteUrl] = ports.map((port) => `http://127.0.0.1:${port}`);
  gitea = await startGitea(editorUrl);
  await gitea.api('user/repos', { name: 'site', private: true, default_branch: 'main' });
  const application = { name: 'Editor', redirect_uris: [`${editorUrl}/`], confidential_client: false };
  const { client_id } = await gitea.api('user/applications/oauth2', application);

  site = editorOf(copyProject('editor-gitea'));
  for (const folder of ['content', 'messages']) site.remove(folder);
  cpSync('e2e/fixtures/tiny', site.at(''), { recursive: true });
  site.write('content/snow.json', '{\n  // Measured at seven.\n  "date": "2026-01-05",\n  "summitDepth": 80\n}\n');
  git('init -q -b main');
  git('add content messages public');
  git('commit -q -m Start');
  git(`remote add origin ${gitea.origin.replace('//', `//${STAFF.username}:${gitea.token}@`)}/${REPOSITORY}.git`);
  git('push -q origin main');

  const [editorDir, siteDir] = ['.cache/www-editor', '.cache/www'].map(site.at);
  settings = {
    EDITOR_BACKEND: 'gitea',
    EDITOR_SERVER: gitea.origin,
    EDITOR_REPOSITORY: REPOSITORY,
    EDITOR_APP_ID: client_id,
    PUBLISH_TOKEN: gitea.token,
    DEPLOY_TARGET: 'folder',
    DEPLOY_SITE: siteDir,
    DEPLOY_EDITOR: editorDir,
  };
  mustRun(site.at(''), 'npm run -s build:editor', settings);
  for (const [index, dir] of [site.at('out-editor'), siteDir].entries()) {
    servers.push(createPreview(dir).listen(ports[index], '127.0.0.1'));
  }
});

test.afterAll(async () => {
  for (const server of servers) server.close();
  await gitea?.stop();
  rmSync(site.at(''), { recursive: true, force: true });
});

test('staff sign in, save, are refused, restore, and find each result in the published site', async ({
  page,
  context,
}) => {
  const editor = editorOn(page);
  const state = page.locator('.ed-state');

  await test.step('sign in', async () => {
    await page.goto(editorUrl);
    const opened = page.waitForEvent('popup');
    await page.getByRole('button', { name: /Gitea.* ile Giriş Yap/ }).tap();
    const popup = await opened;
    await popup.locator('#user_name').fill(STAFF.username);
    await popup.locator('#password').fill(STAFF.password);
    await popup.keyboard.press('Enter');
    await popup.locator('#authorize-app').click();
    await expect(page.getByText('Günlük işler').first()).toBeVisible({ timeout: 60_000 });
  });

  await test.step('the snow report', async () => {
    await page.getByText('Günlük işler').first().tap();
    await page.getByText('Kar raporu').first().tap();
    await page.getByRole('button', { name: 'Bugün' }).tap();
    await page.getByLabel('Zirvede kar').fill('137');
    await editor.save();
    await expect(state).toHaveText('Kaydedildi, henüz yayında değil');
  });

  await test.step('an offer, with a phone’s photo and a broken placeholder', async () => {
    await editor.open('offer/new');
    for (const key of ['name', 'summary', 'description']) {
      for (const [language, text] of Object.entries(TEXTS)) await editor.box(`${key}/${language}`).fill(text);
    }
    await editor.box('summary/de').fill('Im {hotelName');
    await editor.box('fromPrice').fill('1.250,50');
    const buffer = await sharp({ create: { width: 4000, height: 3000, channels: 3, background: '#4a7' } })
      .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '40/1 19/1 0/1' } })
      .jpeg()
      .toBuffer();
    await editor.form.locator('[type=file]').setInputFiles({ name: 'IMG_4711.JPG', mimeType: 'image/jpeg', buffer });
    const picture = page.getByRole('button', { name: /^Odak noktası/ });
    await picture.scrollIntoViewIfNeeded();
    await expect(picture.locator('img')).toHaveJSProperty('naturalWidth', 2880);
    const { width, height } = await picture.boundingBox();
    await picture.tap({ position: { x: width * 0.2, y: height * 0.7 } });
    await editor.box('album/photos/0/alt/tr').fill('Yeşil yamaç');

    await editor.saveButton.tap();
    await expect(page.getByText('Kaydedilmedi.').first()).toBeVisible();
    await expect(editor.field('summary/de')).toContainText('{hotelName}');
    await expect(editor.box('summary/de')).toHaveAttribute('aria-invalid', 'true');
    expect(await gitea.api(`repos/${REPOSITORY}/commits`)).toHaveLength(2);
    await editor.box('summary/de').fill('Im {hotelName}');
    await editor.save();
  });

  await test.step('a slip, and the earlier version brought back', async () => {
    await editor.open('daily/entries/snow');
    await page.getByLabel('Zirvede kar').fill('1370');
    await editor.save();
    await editor.open('daily/entries/snow');
    await page.getByText('Önceki sürümler').tap();
    await expect(page.getByRole('button', { name: 'Geri getir' })).toHaveCount(2);
    await page.getByRole('button', { name: 'Geri getir' }).first().tap();
    await expect(page.getByLabel('Zirvede kar')).toHaveValue('137');
    await editor.save();
  });

  await test.step('the published site', async () => {
    expect(publish()).toMatchObject({ ok: true });
    await expect(state).toHaveText('Her şey yayında', { timeout: 60_000 });
    expect(site.read('content/snow.json')).toMatch(
      /^{\n {2}\/\/ Measured at seven.\n {2}"date": "20[\d-]+",\n {2}"summitDepth": 137\n}\n$/,
    );
    const { fromPrice, album } = JSON.parse(site.read('content/offers/ski-week.json'));
    expect(fromPrice).toBe(1250.5);
    expect(album.photos[0].focus).toEqual([expect.closeTo(20, -1), expect.closeTo(70, -1)]);
    const { format, exif } = await sharp(site.at(`content/photos/${album.photos[0].src}`)).metadata();
    expect([format, exif]).toEqual(['webp', undefined]);

    const guest = await context.newPage();
    await interceptMaps(guest);
    await open(guest, `${siteUrl}/tr/SkiInner`);
    await expect(guest.getByRole('main')).toContainText('137 cm');
    await open(guest, `${siteUrl}/tr/offers/ski-week`);
    await expect(guest.getByRole('heading', { level: 1 })).toHaveText(TEXTS.tr);
    await expect(guest.getByRole('main')).toContainText('1.250,50');
    await expect(guest.getByAltText('Yeşil yamaç').first()).toBeVisible();
    await guest.close();
    expect(readdirSync(settings.DEPLOY_EDITOR)).toContain('editor.js');
    expect(run(settings.DEPLOY_SITE, 'grep -rli sveltia .').output).toBe('');
  });

  await test.step('somebody else’s save is not overwritten unasked, and a failed build is explained', async () => {
    await editor.open('daily/entries/snow');
    await page.getByLabel('Zirvede kar').fill('140');
    site.set('content/snow.json', 'summitDepth', 150);
    site.set('content/offers/ski-week.json', 'summary.de', 'Im {hotelNme}');
    git('commit -q -a -m Slip');
    git('push -q origin main');
    await editor.saveButton.tap();
    const question = page.getByRole('alertdialog', { name: 'Bu Kaydı Başkası Değiştirdi' });
    await question.getByRole('button', { name: 'İptal' }).tap();

    expect(publish().ok).toBe(false);
    expect(site.read('content/snow.json')).toContain('150');
    await state.getByRole('button', { name: 'Yayımlanamadı. Neden?' }).tap({ timeout: 60_000 });
    await expect(page.getByRole('dialog').getByRole('link')).toContainText(
      'Fırsatlar › Kayak haftası › Kısa tanıtım › Almanca',
    );
    expect(await (await fetch(`${siteUrl}/tr/offers/ski-week`)).text()).toContain(TEXTS.tr);
  });
});
