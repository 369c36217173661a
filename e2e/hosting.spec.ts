import { readFileSync } from 'node:fs';
import path from 'node:path';
import { mapOrigin } from '@/lib/hotel/map';
import { localePath } from '@/lib/model/urls';
import { getRoutes } from '@/lib/routing/routes';
import { getLanguages } from '@/lib/source/content';
import { getSettings } from '@/lib/source/settings';
import { listFiles } from '@/scripts/support/files';
import { testHostRules } from './support/host-rules';
import { expect, open, test } from './support/test';

test.describe('the preview server', () => testHostRules((baseURL) => baseURL));

test('the export contains exactly the listed pages, each with its policy before any script', () => {
  const { outDir } = getSettings();
  const own = listFiles('public');
  const pages = listFiles(outDir).filter((file) => file.endsWith('.html') && !own.includes(file));
  const listed = getLanguages().flatMap((locale) =>
    getRoutes().map((route) => `${localePath(locale, route.path)}.html`),
  );
  expect(pages.map((file) => `/${file}`).sort()).toEqual(['/404.html', '/index.html', ...listed].sort());

  for (const file of pages) {
    const [head] = readFileSync(path.join(outDir, file), 'utf8').split('<script');
    const policy = /http-equiv="Content-Security-Policy" content="([^"]+)"/.exec(head)?.[1];
    expect(policy, file).toMatch(/script-src 'self'( 'sha256-[\w+/=]+')+;/);
    expect(policy?.match(/https?:[^\s;]*/g), file).toEqual(['https://api.emailjs.com', mapOrigin()]);
  }
});

test('the policy stops a script that the build did not write', async ({ page, browserErrors }) => {
  browserErrors.allow(/Content.Security.Policy/);
  await open(page, '/en/room');
  await page.evaluate(() => {
    const textContent = 'document.title = "injected"';
    document.body.append(Object.assign(document.createElement('script'), { textContent }));
  });
  await expect.poll(() => browserErrors.seen.join()).toContain('script-src');
  expect(await page.title()).not.toBe('injected');
});
