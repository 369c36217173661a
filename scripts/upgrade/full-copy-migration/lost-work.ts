// Finds the hotel's own work that stops applying when the product's part of a full copy moves to the backup.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Manifest } from '../../new/manifest';
import { isFile, isWithin, listFiles } from '../../support/files';
import { readJson } from '../changes';

/** Release 2.0.0 wrote this into each site that it made, with a hash of each of its files. A clone has none. */
const RELEASE_RECORD = '.karcam-site.json';
const GENERATED_FILE = /^(\.next\/|\.karcam-site\.json|next-env\.d\.ts)|\.(tsbuildinfo|d\.json\.ts|DS_Store)$/;
const NPM_SCRIPT_CALL = /\bnpm (?:run |run-script )?([\w:-]+)/g;

/** The hash that the record uses: the start of git's name for the file, with LF line ends in a text file. */
function hashFile(file: string): string {
  const raw = readFileSync(file, 'latin1');
  const bytes = raw.slice(0, 8000).includes('\0') ? raw : raw.replaceAll('\r\n', '\n');
  return createHash('sha1').update(`blob ${bytes.length}\0${bytes}`, 'latin1').digest('hex').slice(0, 12);
}

/** The moved files that the hotel added or changed. Without a record, they cannot be told from the product's. */
export function listOwnFiles(moves: string[]): string[] {
  const hashes = readJson<{ hashes?: Record<string, string> }>(RELEASE_RECORD)?.hashes;
  if (!hashes) return [];
  return moves
    .flatMap((name) => (isFile(name) ? name : listFiles(name).map((file) => `${name}/${file}`)))
    .filter((file) => !GENERATED_FILE.test(file) && (!isFile(file) || hashes[file] !== hashFile(file)));
}

/** The scripts that stay in package.json, but call a moved file or a script that does not stay. */
export function listBrokenScripts(before: Manifest, { scripts = {} }: Manifest, moves: string[]): string[] {
  const removed = Object.keys(before.scripts ?? {}).filter((name) => !(name in scripts));
  const isMoved = (word: string): boolean => /[./]/.test(word) && moves.some((name) => isWithin(word, name));
  const isBroken = (command: string): boolean =>
    command.split(/[\s"'=;&|]+/).some(isMoved) ||
    [...command.matchAll(NPM_SCRIPT_CALL)].some(([, name = '']) => removed.includes(name));
  return Object.keys(scripts).filter((name) => isBroken(scripts[name] ?? ''));
}
