import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { listFiles } from '@/scripts/support/files';
import { ask } from '../support/host-rules';
import { copyProject, mustRun, run, serve } from '../support/project';
import { SITES } from '../support/sites';
import { expect, interceptPages, open, test } from '../support/test';

const STACK_TRACE = /^\s+at .+:\d+/m;

let dir: string;
const at = (file: string) => path.join(dir, file);
const read = (file: string) => readFileSync(at(file), 'utf8');
const edit = (file: string, from: string, to: string) => writeFileSync(at(file), read(file).replaceAll(from, to));
const exportState = () => listFiles(at('out')).map((file) => [file, statSync(at(`out/${file}`)).mtimeMs]);
const addPhoto = (file: string, background: string) =>
  sharp({ create: { width: 333, height: 222, channels: 3, background } }).toFile(at(file));

// Each step starts from the site that the one before has left.
test.describe.configure({ mode: 'serial', timeout: 10 * 60_000 });

test.beforeAll(() => {
  test.setTimeout(300_000);
  dir = copyProject('commands');
  for (const [from, to] of Object.entries({
    [SITES.tiny.CONTENT_DIR]: 'content',
    [SITES.tiny.MESSAGES_DIR]: 'messages',
  })) {
    rmSync(at(to), { recursive: true });
    cpSync(from, at(to), { recursive: true });
  }
  copyFileSync(at('.env.example'), at('.env'));
  edit('.env', '\nSITE_URL=', '\nSITE_URL=https://minik.example/');
});

test.afterAll(() => rmSync(dir, { recursive: true, force: true }));

test('a bare next build writes the whole site, with the settings of .env and without the originals', async () => {
  await addPhoto('content/photos/rooms/attic/Şömine (2).JPG', '#a33');
  mustRun(dir, 'npx next build');
  const files = listFiles(at('out'));
  expect(files).toEqual(expect.arrayContaining(['404.html', 'favicon.ico', '_headers', 'nginx.conf', 'vercel.json']));
  expect(read('out/en/room/attic.html')).toContain('href="https://minik.example/en/room/attic"');
  expect(read('out/en/room/attic.html')).toMatch(/\/images\/\w+-333\.avif/);
  expect(files.filter((file) => /\.jpg$/i.test(file) && !/^images\/[0-9a-f]{10}\.jpg$/.test(file))).toEqual([]);
});

test('npm start does not build again while nothing has changed', async () => {
  const before = exportState();
  const server = await serve(dir, 'npm start');
  try {
    expect((await ask(server.url, '/tr')).status).toBe(200);
    expect(exportState()).toEqual(before);
    const second = run(dir, 'npm start', { PORT: new URL(server.url).port });
    expect(second).toEqual({ ok: false, output: expect.stringContaining('Another program is using this port') });
  } finally {
    await server.stop();
  }
});

test('npm start builds again after a change, and a removed photo leaves the export while the hotel’s file stays', async () => {
  const [rendition] = listFiles(at('out')).filter((file) => file.endsWith('-333.avif'));
  rmSync(at('content/photos/rooms/attic/Şömine (2).JPG'));
  writeFileSync(at('out/CNAME'), 'minik.example');
  await (await serve(dir, 'npm start')).stop();
  expect(read('out/CNAME')).toBe('minik.example');
  expect([typeof rendition, existsSync(at(`out/${rendition}`))]).toEqual(['string', false]);
});

test('a failed build says why and leaves the last good export as it was', () => {
  const before = exportState();
  writeFileSync(at('content/photos/intro/broken.jpg'), 'not a picture');
  const damaged = run(dir, 'npm run build');
  rmSync(at('content/photos/intro/broken.jpg'));
  const missetting = run(dir, 'npm run export', { SITE_URL: 'minik.example' });
  expect(damaged).toEqual({ ok: false, output: expect.stringContaining('content/photos/intro/broken.jpg') });
  expect(missetting).toEqual({ ok: false, output: expect.stringContaining('SITE_URL') });
  const overlapping = run(dir, 'npm run build', { CACHE_DIR: 'content' });
  expect(overlapping).toEqual({ ok: false, output: expect.stringContaining('overlaps "content"') });
  expect(existsSync(at('content/drafts'))).toBe(false);
  expect(damaged.output + missetting.output + overlapping.output).not.toMatch(STACK_TRACE);

  // This one fails late, while Next renders.
  writeFileSync(at('app/manifest.ts'), `export const dynamic = 'force-static';\nexport default () => JSON.parse('');`);
  expect(run(dir, 'npm run build').ok).toBe(false);
  rmSync(at('app/manifest.ts'));
  expect(exportState()).toEqual(before);
});

test('npm run dev redirects, and shows changed words, facts and photos in the open page', async ({
  page,
  browserErrors,
}) => {
  // Unlike an export, the dev server has these, and refreshes the page by them.
  browserErrors.allow(/_rsc=/);
  const server = await serve(dir, 'npm run dev -- --hostname 127.0.0.1 --port 0');
  const url = server.url.replace('127.0.0.1', 'localhost');
  await interceptPages(page, ({ hostname }) => hostname === 'www.openstreetmap.org');
  const soon = { timeout: 60_000 };
  try {
    const { status, headers } = await ask(url, '/room_details', { Cookie: 'lang=de' });
    expect([status, new URL(String(headers.location), url).pathname]).toEqual([307, '/de/room']);

    await open(page, `${url}/en/room/attic`);
    edit('content/rooms/attic.json', 'Attic Room', 'Loft Room');
    await expect(page.locator('h1')).toHaveText('Loft Room', soon);
    edit('content/hotel.json', 'desk@minik', 'hello@minik');
    await expect(page.getByRole('contentinfo')).toContainText('hello@minik.example', soon);
    await addPhoto('content/photos/rooms/attic/0.jpg', '#3a3');
    const source = page.locator('source[srcset*="-333.avif"]').first();
    await expect(source).toBeAttached(soon);
    expect((await ask(url, String(await source.getAttribute('srcset')).split(' ')[0])).status).toBe(200);
  } finally {
    await server.stop();
  }
});
