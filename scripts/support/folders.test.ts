import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { getSettings } from '@/lib/source/settings';
import { assertSeparateFolders } from './folders';

const check = (env) => () => assertSeparateFolders(getSettings(env));
const TAKEN = ['content', 'content/photos/x', 'messages', 'public/site', 'lib', 'docs', '.', '..', '.git', '.next'];

test.each(['CACHE_DIR', 'OUT_DIR'].flatMap((name) => [...TAKEN, '.cache/export'].map((folder) => [name, folder])))(
  '%s=%s is refused',
  (name, folder) => expect(check({ [name]: folder })).toThrow(`${name}\n  This folder overlaps`),
);

test.each([
  { OUT_DIR: '.cache' },
  { OUT_DIR: 'site', CACHE_DIR: 'site/cache' },
  { OUT_DIR: 'hotel/site', CONTENT_DIR: 'hotel' },
  { CACHE_DIR: 'hotel', MESSAGES_DIR: 'hotel/words' },
])('%j is refused', (env) => expect(check(env)).toThrow('overlaps'));

test.each([
  {},
  { CACHE_DIR: 'node_modules/.cache/site' },
  { CACHE_DIR: '.next/cache/site' },
  { CACHE_DIR: 'cache', OUT_DIR: 'content-site' },
  { OUT_DIR: '.cache/e2e/sample' },
])('%j is accepted', (env) => expect(check(env)).not.toThrow());

test('a symbolic link counts as its target, even one that is not there yet', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'folders-'));
  symlinkSync(path.resolve('content/new'), `${root}/out`);
  expect(check({ OUT_DIR: `${root}/out` })).toThrow('overlaps "content"');
  rmSync(root, { recursive: true });
});
