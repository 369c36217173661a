// The daily report and the piste map in npm run edit, on a phone.
import AxeBuilder from '@axe-core/playwright';
import { cpSync, rmSync } from 'node:fs';
import { editorOn } from '../support/editor';
import { copyProject, serve } from '../support/project';
import { editorOf } from '../support/scratch-site';
import { RESORT } from '../support/sites';
import { expect, test } from '../support/test';

let site: ReturnType<typeof editorOf>;
let server: Awaited<ReturnType<typeof serve>>;
let editor: ReturnType<typeof editorOn>;

const readJson = (file: string) => JSON.parse(site.read(file));

test.describe.configure({ mode: 'default', timeout: 5 * 60_000 });
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'tr-TR' });

test.beforeAll(async () => {
  test.setTimeout(5 * 60_000);
  site = editorOf(copyProject('editor-mountain'));
  for (const folder of ['content', 'messages']) site.remove(folder);
  cpSync(RESORT, site.at(''), { recursive: true });
  server = await serve(site.at(''), 'npm run -s edit');
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(site.at(''), { recursive: true, force: true });
});

test.beforeEach(async ({ page }) => {
  editor = editorOn(page);
  await page.goto(server.url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bugün', { timeout: 60_000 });
});

test('staff close a lift with a reason, and none of the example’s figures becomes real', async ({ page }) => {
  await editor.open('edit/snow');
  const lifts = page.locator('[data-path=lifts]');
  await lifts.getByRole('button', { name: 'Tek tek işaretle' }).tap();
  await lifts.getByRole('checkbox', { name: 'M-2' }).uncheck();
  await lifts.getByRole('combobox', { name: /M-2/ }).selectOption({ label: 'Kapalı: çığ tehlikesi' });
  await expect(page.locator('[data-path=liftsOpen]')).toHaveCount(0);
  await editor.saveButton.tap();
  await expect
    .poll(() => readJson('content/snow.json'))
    .toEqual({
      $schema: './schemas/snow.schema.json',
      date: new Date().toLocaleDateString('sv', { timeZone: 'Europe/Istanbul' }),
      lifts: { m5: 'open', m3: 'open', m2: 'avalanche', gondola: 'open', m1: 'open' },
    });
});

test('the report’s preview opens at the report', async ({ page }) => {
  await editor.open('edit/snow');
  await editor.button('Önizleme').tap();
  await expect(page.frameLocator('iframe').locator('#snow')).toBeInViewport({ timeout: 30_000 });
});

test('staff draw a piste by tapping, take a point back, and move a point and the sign', async ({ page }) => {
  await editor.open('edit/ski/~/pistes/0/line');
  await page.locator('[data-path="pistes/0/line"]').getByRole('button').tap();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Sil' }).tap();
  const picture = dialog.getByRole('button', { name: 'Nokta ekle' });
  await picture.locator('img').evaluate((image: HTMLImageElement) => image.decode());
  const { x, y, width, height } = await picture.boundingBox();
  const at = (left: number, top: number) => [x + (width * left) / 100, y + (height * top) / 100] as const;
  for (const [left, top] of [
    [20, 20],
    [50, 50],
    [80, 80],
    [90, 30],
  ])
    await page.touchscreen.tap(...at(left, top));
  await dialog.getByRole('button', { name: 'Geri al' }).tap();

  await page.mouse.move(...at(80, 80));
  await page.mouse.down();
  await page.mouse.move(...at(70, 90), { steps: 3 });
  await page.mouse.up();
  await dialog.getByRole('button', { name: /tabelası/ }).press('ArrowRight');
  expect((await new AxeBuilder({ page }).include('dialog[open]').analyze()).violations).toEqual([]);
  await dialog.getByRole('button', { name: 'Bitti' }).tap();
  await editor.saveButton.tap();

  const near = (point: number[]) => point.map((value) => expect.closeTo(value, 0));
  await expect
    .poll(() => readJson('content/ski.json').pistes[0])
    .toMatchObject({
      line: [
        [20, 20],
        [50, 50],
        [70, 90],
      ].map(near),
      sign: near([51, 50]),
    });
});
