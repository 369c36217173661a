import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { URL, fileURLToPath } from 'node:url';
import { HOTEL_FOLDERS, hashesOf } from './hashes.mjs';

export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const TEMPLATE = '.template';

/** npm never packs these, so `prepare` keeps a copy of each under another name. */
export const UNPACKED = {
  'package-lock.json': `${TEMPLATE}/lock.json`,
  '.gitignore': `${TEMPLATE}/gitignore`,
};

/** What systems and tools leave among the files. */
export const LITTER = /(^|\/)(\.DS_Store|Thumbs\.db)$|\.d\.json\.ts$/;

/** @param {string} root */
const manifestOf = (root) => JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));

/**
 * The top-level names of a site, and where each lies in a checkout or an installed package.
 * @param {string} root
 * @returns {[name: string, source: string][]}
 */
export function siteEntries(root) {
  /** @type {string[]} */
  const packed = manifestOf(root).files.filter((name) => name !== TEMPLATE && !name.startsWith('!'));
  return ['package.json', ...packed, ...Object.keys(UNPACKED)].flatMap((name) => {
    const source = [name, UNPACKED[name] ?? name].map((file) => path.join(root, file)).find((file) => existsSync(file));
    return source ? [[name, source]] : [];
  });
}

/**
 * A release's product files with where each lies, and the record that a site of this release keeps.
 * @param {string} root
 */
export function readRelease(root) {
  /** @type {(name: string, source: string) => [string, string][]} */
  const walk = (name, source) =>
    statSync(source).isDirectory()
      ? readdirSync(source)
          .sort()
          .flatMap((inner) => walk(`${name}/${inner}`, path.join(source, inner)))
      : [[name, source]];
  const files = siteEntries(root)
    .filter(([name]) => !HOTEL_FOLDERS.includes(name))
    .flatMap(([name, source]) => walk(name, source))
    .filter(([name]) => !LITTER.test(name));
  /** @type {string} */
  const version = manifestOf(root).version;
  const hashes = Object.fromEntries(files.flatMap(([name, source]) => hashesOf(name, readFileSync(source))));
  return { files: new Map(files), version, hashes, record: `${JSON.stringify({ version, hashes }, null, 2)}\n` };
}
