import { readdirSync, readFileSync } from 'node:fs';
import { goBack, testWithAndWithoutCache } from './support/back-forward-cache';
import { exportedPath } from './support/pages';
import { DESKTOP } from './support/screens';
import { expect, open, test, messagesFor } from './support/test';

const t = messagesFor('en');
const read = (file) => readFileSync(exportedPath(file), 'utf8');
test.use(DESKTOP);

for (const { file, marker } of [
  { file: 'en.html', marker: 'data-dismiss-hint])' },
  { file: 'index.html', marker: 'dataset.forwarding' },
  { file: '404.html', marker: 'dataset.forwarding' },
]) {
  test(`the inline script of ${file} is sent once, and is in no bundle`, () => {
    expect(read(file).split(marker)).toHaveLength(2);
    const chunks = readdirSync(exportedPath('_next/static/chunks')).filter((name) => name.endsWith('.js'));
    expect(chunks.filter((name) => read(`_next/static/chunks/${name}`).includes(marker))).toEqual([]);
  });
}

testWithAndWithoutCache('a chosen theme reaches other tabs and earlier pages', async ({ page, context, hasCache }) => {
  const otherTab = await context.newPage();
  await open(otherTab, '/en/faq');
  await open(page, '/en/room');
  await open(page, '/en/contact');
  await page.getByRole('button', { name: t('navigation.toDark') }).click();
  await goBack(page, hasCache);
  for (const tab of [page, otherTab]) {
    await expect(tab.locator('html')).toHaveClass(/\bdark\b/);
    await expect(tab.getByRole('button', { name: t('navigation.toLight') })).toBeVisible();
  }
});
