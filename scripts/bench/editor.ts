import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import type { Page } from '@playwright/test';
import send from 'send';
import { getRepositoryKey, setSetup, type Repository } from '@/editor/setup';
import { getRooms } from '@/lib/source/content';
import { bundleEditor } from '../editor/bundle';
import { CHUNK_FOLDER } from '../editor/headers';
import { readHotelPage } from '../editor/page';
import { serveThroughCdn } from './cdn';
import { startGitServer } from './git-server';
import { SETTLE_MS, timeUntilShown, withPhone, type Throttle } from './phone';
import { median, printTimes, repeat } from './statistics';

const FOLDER = '.cache/bench/editor';
const SNOW_HREF = '#/edit/snow';
const FIELD = '.ed-form :is(input[type=text], textarea)';

/** In ms. */
const TARGETS = {
  'To the snow report by its link, with an empty cache': 4000,
  'To the snow report by its link, again': 1500,
  'To the snow report through Today, with an empty cache': 4000,
  'To the snow report through Today, again': 1500,
  'A key press': 50,
  'A save, without the network': 1000,
  'A save, on the slow connection': undefined,
};

/** Builds and serves the editor with the caching of its `_headers` file. */
async function serveEditor(repository: Repository): Promise<string> {
  rmSync(FOLDER, { recursive: true, force: true });
  const { setup, html } = await readHotelPage(repository, await bundleEditor(FOLDER), { siteUrl: undefined });
  setSetup(setup);
  writeFileSync(path.join(FOLDER, 'index.html'), html);
  return serveThroughCdn(
    createServer((request, response) => {
      const { url = '/' } = request;
      const caching = url.startsWith(`/${CHUNK_FOLDER}/`) ? { maxAge: '1y', immutable: true } : {};
      send(request, url, { root: FOLDER, ...caching }).pipe(response);
    }),
  );
}

/** The ms from the start of the navigation until the snow report's form is shown. */
async function openSnowReport(page: Page, url: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  if (!url.endsWith(SNOW_HREF)) {
    await page.evaluate(timeUntilShown, '.ed-jobs');
    await page.evaluate((href) => (location.hash = href), SNOW_HREF);
  }
  await page.evaluate(timeUntilShown, FIELD);
  const shownAt = await page.evaluate(() => performance.now());
  await page.waitForLoadState('networkidle');
  return shownAt;
}

/** The median time from a key to the next paint. A browser reports none below 16 ms. */
async function typeWord(page: Page): Promise<number> {
  const times: number[] = [];
  for (const letter of 'manzara') {
    await page.evaluate(() => (window.measured.slowest = 16));
    await page.keyboard.press(letter);
    await page.waitForTimeout(200);
    times.push(await page.evaluate(() => window.measured.slowest));
  }
  return median(times);
}

async function save(page: Page): Promise<number> {
  const saveButton = '.ed-save-bar .ed-primary';
  await page.evaluate((selector) => document.querySelector<HTMLElement>(selector)?.click(), saveButton);
  const saving = await page.evaluate(timeUntilShown, '.ed-toast');
  await page.locator('.ed-toast').waitFor({ state: 'detached' });
  return saving;
}

/** Types into a room's form, which is one of the longest, and saves. */
async function editRoom(page: Page, throttle: Throttle): Promise<number[]> {
  await page.evaluate((id) => (location.hash = `#/edit/room/${id}`), getRooms()[0]?.id);
  await page.locator('.ed-form [data-path^=summary] :is(input, textarea)').first().tap();
  await page.waitForTimeout(3 * SETTLE_MS);
  const keyPress = await typeWord(page);
  const slowSave = await save(page);
  await throttle(false);
  await typeWord(page);
  return [keyPress, await save(page), slowSave];
}

/** Times the editor on the phone, for someone who is signed in to GitLab. */
export async function timeEditor(runs: number): Promise<void> {
  const { git, url: server } = await startGitServer();
  const editor = await serveEditor({ ...git.repository, server });
  const signIn = [
    `editor-sign-in ${getRepositoryKey()}`,
    JSON.stringify({ accessToken: git.token, user: { name: 'Bench', canWrite: true } }),
  ];

  function openTwice(url: string, then?: typeof editRoom): Promise<number[]> {
    return withPhone(async (page, throttle) => {
      await page.addInitScript(
        ([key = '', value = '']) => origin !== 'null' && localStorage.setItem(key, value),
        signIn,
      );
      await throttle(true);
      const openings = await repeat(2, () => openSnowReport(page, url));
      return [...openings, ...((await then?.(page, throttle)) ?? [])];
    });
  }
  const results = await repeat(runs, async () => [
    ...(await openTwice(`${editor}/${SNOW_HREF}`)),
    ...(await openTwice(editor, editRoom)),
  ]);
  for (const [index, [name, target]] of Object.entries(TARGETS).entries()) {
    printTimes(
      name,
      results.map((times) => times[index] ?? NaN),
      target,
    );
  }
}
