import { cpSync, readFileSync, rmSync } from 'node:fs';
import { mustRun, serve } from '../support/project';
import { editorOf, inAllLanguages } from '../support/scratch-site';
import { foldersOf, NO_SETTINGS } from '../support/sites';
import { expect, interceptMaps, test } from '../support/test';

const HOTEL = '.cache/e2e/replaced-page';
const SETTINGS = { ...NO_SETTINGS, ...foldersOf(HOTEL), OUT_DIR: `${HOTEL}/out` };

function writeHotel(): void {
  rmSync(HOTEL, { recursive: true, force: true });
  cpSync('e2e/fixtures/tiny', HOTEL, { recursive: true });
  const site = editorOf(HOTEL);
  const title = inAllLanguages('Good to know');
  const blocks = [{ type: 'text', id: 'answers', text: inAllLanguages('Our own answers.') }];
  site.write('content/pages/faq.json', JSON.stringify({ title, summary: title, blocks }));
  const questions = [{ id: 'dogs', title: inAllLanguages('Dogs?'), text: inAllLanguages('Yes.') }];
  site.write('content/faq.json', JSON.stringify({ questions }));
  site.write(
    'content/arrival.json',
    JSON.stringify({ ways: [{ id: 'rail', name: inAllLanguages('By train'), text: title }] }),
  );
}

test('a hotel’s own page keeps its URL where a built-in page has the same name', async ({ page }) => {
  test.setTimeout(10 * 60_000);
  writeHotel();
  expect(mustRun('.', 'npx next build', SETTINGS)).toContain('replaces the built-in page "faq"');
  expect(readFileSync(`${HOTEL}/out/sitemap.xml`, 'utf8').match(/<loc>[^<]*\/en\/faq</g)).toHaveLength(1);
  expect(readFileSync(`${HOTEL}/out/en/arrival.html`, 'utf8')).toContain('By train');

  const server = await serve('.', 'npm start', SETTINGS);
  try {
    await interceptMaps(page);
    await page.goto(`${server.url}/en/kvkk`);
    await page.getByRole('contentinfo').getByRole('link', { name: 'Good to know' }).click();
    await expect(page).toHaveURL(`${server.url}/en/faq`);
    await expect(page).toHaveTitle(/^Good to know/);
    await expect(page.getByRole('main')).toContainText('Our own answers.');
    await expect(page.getByRole('main')).not.toContainText('Dogs?');
  } finally {
    await server.stop();
  }
});
