import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { readContent } from '@/lib/parse/read-content';
import { SERVER_FILES_LIST } from '@/lib/emitted/server-files';
import { productPath } from '@/lib/source/product-root';
import { readSnapshot } from '@/lib/source/read-snapshot';
import type { Settings } from '@/lib/source/settings';
import { listFiles } from '../support/files';
import { listSourceFiles } from './source-files';
import { INCOMING_DIR } from './staging';

/** Every install rewrites these files, and no build reads them. */
const SCHEMA_FILE = /\.schema\.json$/;

/** The date to build for: SITE_DATE, or else today in the hotel's time zone. */
export function buildDay(settings: Settings): string {
  return settings.date ?? readContent(readSnapshot(settings)).today;
}

/** A hash of the date and of every build input. Next writes it into the site, where `isFresh` looks for it. */
export function buildId(settings: Settings): string {
  const hotelFolders = [settings.contentDir, settings.messagesDir, 'public'];
  const hotelFiles = hotelFolders.flatMap((dir) => listFiles(dir).map((file) => path.join(dir, file)));
  const files = [...listSourceFiles().map((file) => productPath(file)), 'package-lock.json', ...hotelFiles];
  const versions = files
    .filter((file) => !SCHEMA_FILE.test(file) && existsSync(file))
    .map((file) => [file, statSync(file).mtimeMs, statSync(file).size]);
  const inputs = JSON.stringify([
    { ...settings, date: buildDay(settings), port: undefined, host: undefined },
    versions,
  ]);
  // The id has only digits, because ad blockers block URLs that contain "ad".
  return String(createHash('sha256').update(inputs).digest().readBigUInt64BE());
}

/** Whether a build with exactly these files and settings was completed today. */
export function isFresh(settings: Settings): boolean {
  const id = buildId(settings);
  if (settings.output === 'server') {
    const needed = [
      productPath('.next/BUILD_ID'),
      productPath('.next/export-marker.json'),
      SERVER_FILES_LIST,
      path.join(settings.cacheDir, 'photos'),
    ];
    return needed.every((file) => existsSync(file)) && readFileSync(productPath('.next/BUILD_ID'), 'utf8') === id;
  }
  const has = (name: string): boolean => existsSync(path.join(settings.outDir, name));
  return has(`_next/static/${id}`) && has('404.html') && !has(INCOMING_DIR);
}
