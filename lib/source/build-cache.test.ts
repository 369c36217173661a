import { mkdtempSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { cacheBetweenBuilds } from './build-cache';

let folder;
let count;

const read = async (inputs) => String(await cacheBetweenBuilds('a.pdf', inputs, () => Buffer.from(`run ${++count}`)));

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'build-cache-'));
  count = 0;
  jest.replaceProperty(process, 'env', { ...process.env, CACHE_DIR: folder, SITE_SOURCE_ID: 'first' });
});

afterEach(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test('a result is reused until its inputs or the code change', async () => {
  expect([await read('a'), await read('a'), await read('b')]).toEqual(['run 1', 'run 1', 'run 2']);
  process.env.SITE_SOURCE_ID = 'second';
  expect(await read('b')).toBe('run 3');
});

test('an incomplete file is generated again', async () => {
  await read('a');
  truncateSync(path.join(folder, 'generated/a.pdf'), 34);
  expect(await read('a')).toBe('run 2');
});

test('nothing is reused outside a build', async () => {
  delete process.env.SITE_SOURCE_ID;
  expect([await read('a'), await read('a')]).toEqual(['run 1', 'run 2']);
});
