// Plain JavaScript, since `new` and `prepare` use it too.
import { Buffer } from 'node:buffer';
import { createHash } from 'node:crypto';

/** The hotel's folders. Every other file that `new` lays out is the product's. */
export const HOTEL_FOLDERS = ['content', 'messages', 'public'];

/** Which release a site has, and the hashes of its product files as they came. */
export const RECORD = '.karcam-site.json';

/**
 * Git's own name for these bytes, with LF line ends, so that a Windows checkout and git's history compare alike.
 * @param {Buffer | string} contents
 */
export function hashOf(contents) {
  const raw = Buffer.from(contents);
  const isBinary = raw.subarray(0, 8000).includes(0);
  const bytes = isBinary ? raw : Buffer.from(raw.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex').slice(0, 12);
}

/**
 * package.json is compared and merged entry by entry, as a hotel may well rename it or add a script.
 * @param {Record<string, unknown>} manifest
 * @returns {Map<string, { keys: string[], value: unknown }>}
 */
export function packageEntries(manifest) {
  const entries = Object.entries(manifest).flatMap(([key, value]) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value).map(([inner, item]) => ({ keys: [key, inner], value: item }))
      : [{ keys: [key], value }],
  );
  return new Map(entries.map((entry) => [`package.json: ${entry.keys.join('.')}`, entry]));
}

/** @param {Buffer} bytes */
export const parseJson = (bytes) => JSON.parse(bytes.toString().trim());

/**
 * The hashes that tell whether a product file was changed, by name.
 * @param {string} file
 * @param {Buffer} bytes
 * @returns {[string, string][]}
 */
export function hashesOf(file, bytes) {
  try {
    if (file === 'package.json') {
      return [...packageEntries(parseJson(bytes))].map(([name, { value }]) => [name, hashOf(JSON.stringify(value))]);
    }
    if (file === 'package-lock.json') {
      // Each version of npm rewrites the file its own way. What counts is which packages it installs.
      const packages = Object.entries(parseJson(bytes).packages).filter(([name, { optional }]) => name && !optional);
      return [[file, hashOf(String(packages.map(([name, { version }]) => `${name}@${version}`).sort()))]];
    }
  } catch {
    // Broken JSON, such as a merge leaves, is a changed file like any other.
  }
  return [[file, hashOf(bytes)]];
}
