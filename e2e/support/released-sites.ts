// Sites as releases 1.0.0 and 2.0.0 left them, made from frozen fixtures.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export type Release = '1.0.0' | '2.0.0';

// Resolved at once, because an upgrade changes the working directory.
const FIXTURES = path.resolve('e2e/fixtures');

/** The rebranded hotel that each release accepted and built. */
export const FROZEN_HOTELS = {
  '1.0.0': path.join(FIXTURES, 'format-1'),
  '2.0.0': path.join(FIXTURES, 'format-2'),
};

export function writeFiles(dir: string, files: Record<string, string | Buffer>): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), contents);
  }
}

/**
 * The product's files in a full copy, by path. package.json, README.md, .gitignore, .env.example and the workflows are
 * the release's own. The lock file and .karcam-site.json are shortened, and each folder of code has a few stubs.
 */
export function readProductFiles(release: Release): Record<string, string> {
  return JSON.parse(readFileSync(path.join(FIXTURES, `full-copies/${release}.json`), 'utf8'));
}

/** Writes only content/, messages/, public/ and .env. */
export function writeFrozenHotel(site: string, release: Release): void {
  // The fixture's .env has no dot, so that git keeps it.
  const names = { content: 'content', messages: 'messages', public: 'public', env: '.env' };
  for (const [from, to] of Object.entries(names)) {
    const source = path.join(FROZEN_HOTELS[release], from);
    if (existsSync(source)) cpSync(source, path.join(site, to), { recursive: true });
  }
}

export function writeFullCopy(site: string, release: Release): void {
  writeFiles(site, readProductFiles(release));
  writeFrozenHotel(site, release);
}
