import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { HOTEL_FOLDERS, hashesOf } from './hashes.mjs';
import { TEMPLATE } from './release.mjs';

/** Where `prepare` leaves the history for a package, which has no .git. */
export const PACKED_HISTORY = `${TEMPLATE}/history.json`;

/**
 * Every hash that a product file has had in a checkout's commits. A site cloned at any of them has no record, and is
 * known by these. Empty where there is no git.
 * @param {string} root
 * @returns {[name: string, hash: string][]}
 */
export function gitHistory(root) {
  if (!existsSync(path.join(root, '.git'))) return [];
  const git = (/** @type {string[]} */ ...args) => spawnSync('git', args, { cwd: root, maxBuffer: 2 ** 28 }).stdout;
  const paths = HOTEL_FOLDERS.map((folder) => `:!${folder}`);
  const log = git('log', '--raw', '-z', '-m', '--root', '--no-renames', '--no-abbrev', '--format=', '--', ...paths);
  return [...String(log).matchAll(/ (\w{40}) [AMT]\0([^\0]+)\0/g)].flatMap(([, blob, file]) =>
    /^package(-lock)?\.json$/.test(file) ? hashesOf(file, git('cat-file', 'blob', blob)) : [[file, blob.slice(0, 12)]],
  );
}
