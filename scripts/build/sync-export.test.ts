import { cpSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { copyFile, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { EXPORT_LIST } from '@/lib/hosts';
import { getSettings } from '@/lib/source/settings';
import { listFiles } from '../support/files';
import { buildId, isFresh } from './freshness';
import { syncExport } from './sync-export';

jest.mock('node:fs/promises', () => {
  const real = jest.requireActual('node:fs/promises');
  return { ...real, copyFile: jest.fn(real.copyFile), rename: jest.fn(real.rename) };
});

const OWN = { '.git/HEAD': 'own', CNAME: 'own', '.vercel/project.json': 'own', 'images/own.jpg': 'own' };
const FIRST = { '_next/static/a.js': '1', 'tr.html': '1', 'tr/old.html': '1', menu: '1', 'list/a.pdf': '1' };
const SECOND = { '_next/static/b.js': '2', 'tr.html': '2', 'menu/a.pdf': '2', 'menu/b.pdf': '2', list: '2' };

let root, out;
beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'publish-'));
  out = `${root}/out`;
});
afterEach(() => rmSync(root, { recursive: true }));

function write(dir, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(`${dir}/${file}`), { recursive: true });
    writeFileSync(`${dir}/${file}`, text);
  }
}
function build(files) {
  rmSync(`${root}/new`, { recursive: true, force: true });
  write(`${root}/new`, files);
  return syncExport(`${root}/new`, out);
}
const read = (dir = out) =>
  Object.fromEntries(
    listFiles(dir)
      .filter((file) => file !== EXPORT_LIST)
      .map((file) => [file, readFileSync(`${dir}/${file}`, 'utf8')]),
  );

test('a build deletes what the last one wrote, and nothing else', async () => {
  await build(FIRST);
  write(out, OWN);
  expect(await build(SECOND)).toEqual(Object.keys(OWN).sort());
  expect(read()).toEqual({ ...SECOND, ...OWN });
});

test('a file of the hotel’s is not overwritten', async () => {
  await build(FIRST);
  write(out, { 'prices.pdf': 'own' });
  await expect(build({ ...SECOND, 'prices.pdf': '2' })).rejects.toThrow('out/prices.pdf\n  No build wrote this file');
  expect(read()).toEqual({ ...FIRST, 'prices.pdf': 'own' });
});

test('a folder of other files is refused with no advice to delete, but a fresh checkout is taken', async () => {
  write(out, { 'letter.txt': 'own', '_next/static/other-site.js': 'own' });
  await expect(build(FIRST)).rejects.toThrow(/not an earlier export.\n {2}Fix: Set OUT_DIR to a new folder/);
  out = `${root}/pages`;
  write(out, { '.git/HEAD': 'own', CNAME: 'own' });
  expect(await build(FIRST)).toEqual(['.git/HEAD', 'CNAME']);
});

test('a symbolic link stays, and its target is made and updated', async () => {
  symlinkSync('www/site', out);
  await build(FIRST);
  await build(SECOND);
  expect([lstatSync(out).isSymbolicLink(), read(`${root}/www/site`)]).toEqual([true, SECOND]);
});

test('a disk that fills up keeps the last site', async () => {
  await build(FIRST);
  copyFile.mockImplementationOnce(async (from, to) => cpSync(from, to));
  copyFile.mockRejectedValueOnce(new Error('ENOSPC: no space left on device'));
  await expect(build(SECOND)).rejects.toThrow('the last one stays. ENOSPC');
  expect(read()).toEqual(FIRST);
});

test.each([0, 1, 2, 3, 4, 5])(
  'a build that ends after %i renames is not fresh, and the next tidies up',
  async (count) => {
    const settings = getSettings({ OUT_DIR: out });
    const site = { ...SECOND, '404.html': '2', [`_next/static/${buildId(settings)}/a.js`]: '2' };
    await build(FIRST);
    for (let done = 0; done < count; done++)
      rename.mockImplementationOnce(jest.requireActual('node:fs/promises').rename);
    rename.mockRejectedValueOnce(new Error('killed'));
    await expect(build(site)).rejects.toThrow('killed');
    expect(isFresh(settings)).toBe(false);
    await build(site);
    expect([read(), isFresh(settings)]).toEqual([site, true]);
  },
);

test('a site is stale if its content changed while it was being built', async () => {
  write(root, { 'content/hotel.json': '{}' });
  const settings = getSettings({ OUT_DIR: out, CONTENT_DIR: `${root}/content` });
  const site = { '404.html': '', [`_next/static/${buildId(settings)}/a.js`]: '' };
  write(root, { 'content/hotel.json': '{ "name": "New" }' });
  await build(site);
  expect(isFresh(settings)).toBe(false);
});

test('a site is stale once the hotel’s day has changed', async () => {
  const settings = getSettings({ OUT_DIR: out, CONTENT_DIR: 'e2e/fixtures/tiny/content' });
  await build({ '404.html': '', [`_next/static/${buildId({ ...settings, date: '2027-03-01' })}/a.js`]: '' });
  const isFreshAt = (now: string) => {
    jest.useFakeTimers({ now: new Date(now) });
    const fresh = isFresh(settings);
    jest.useRealTimers();
    return fresh;
  };
  expect(['2027-03-01T20:59Z', '2027-03-01T21:00Z'].map(isFreshAt)).toEqual([true, false]);
});
