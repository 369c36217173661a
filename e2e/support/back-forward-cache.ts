import type { Page } from '@playwright/test';
import { expect, ready, test as base } from './test';

/** Playwright starts Chromium with this flag, so by default Back loads the page again. Guests' browsers restore it. */
const DISABLING_FLAG = '--disable-back-forward-cache';
/** Chromium's headless shell has the cache only with this flag. The full browser ignores it. */
const HEADLESS_SHELL_FLAG = '--enable-bfcache';

function recordPageShow(): void {
  addEventListener('pageshow', ({ persisted }) => Object.assign(window, { restoredFromCache: persisted }));
}

const testWithoutCache = base.extend<{ hasCache: boolean }>({
  hasCache: false,
  context: async ({ context }, run) => {
    await context.addInitScript(recordPageShow);
    await run(context);
  },
});

/** `test`, in a browser whose back/forward cache is on. It can share a spec with the ordinary `test`. */
export const testWithCache = testWithoutCache.extend({
  hasCache: true,
  launchOptions: [
    async ({ launchOptions }, run) => {
      const args = [...(launchOptions.args ?? []), HEADLESS_SHELL_FLAG];
      await run({ ...launchOptions, args, ignoreDefaultArgs: [DISABLING_FLAG] });
    },
    { scope: 'worker' },
  ],
});

type TestBody = Parameters<typeof testWithCache>[2];

/** Declares a test twice: with the cache and without. Pass the `hasCache` fixture on to `goBack` and `goForward`. */
export function testWithAndWithoutCache(title: string, body: TestBody): void {
  testWithCache(`${title}, with the back/forward cache`, body);
  testWithoutCache(`${title}, without the back/forward cache`, body);
}

/** Fails unless the page came out of the cache or, with `restored` false, was loaded again. Needs a `test` of this file. */
export async function expectRestored(page: Page, restored = true): Promise<void> {
  const wasRestored = (): Promise<unknown> => page.evaluate(() => Reflect.get(window, 'restoredFromCache'));
  await expect.poll(wasRestored, 'the page was restored from the back/forward cache').toBe(restored);
  await ready(page);
}

/** Presses Back. A restored page fires no `load`, for which `page.goBack()` would wait forever. */
export async function goBack(page: Page, restored = true): Promise<void> {
  await page.goBack({ waitUntil: 'commit' });
  await expectRestored(page, restored);
}

export async function goForward(page: Page, restored = true): Promise<void> {
  await page.goForward({ waitUntil: 'commit' });
  await expectRestored(page, restored);
}
