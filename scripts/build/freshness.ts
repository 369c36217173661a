import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { readContent } from '@/lib/parse/read-content';
import { SERVER_FILES_LIST } from '@/lib/published/server-files';
import { readSnapshot } from '@/lib/source/read-snapshot';
import type { Settings } from '@/lib/source/settings';
import { listFiles } from '../support/files';
import { INCOMING_DIR } from './staging';

const SOURCE_FOLDERS = ['app', 'components', 'i18n', 'lib', 'public', 'scripts', 'styles'];
const SOURCE_FILES = ['middleware.ts', 'next.config.ts', 'package.json', 'package-lock.json', 'tsconfig.json'];
const NOT_BUILT = /\.(test\.tsx?|d\.json\.ts)$/;

/** The hotel's day that a build started now is made for. */
export function buildDay(settings: Settings): string {
  return settings.date ?? readContent(readSnapshot(settings)).today;
}

/** Changes with the day and with all that a build reads. Next writes it into the site, which so tells what it was made of. */
export function buildId(settings: Settings): string {
  const folders = [...SOURCE_FOLDERS, settings.contentDir, settings.messagesDir];
  const files = [...SOURCE_FILES, ...folders.flatMap((dir) => listFiles(dir).map((file) => path.join(dir, file)))];
  const versions = files
    .filter((file) => !NOT_BUILT.test(file) && existsSync(file))
    .map((file) => [file, statSync(file).mtimeMs, statSync(file).size]);
  const inputs = JSON.stringify([
    { ...settings, date: buildDay(settings), port: undefined, host: undefined },
    versions,
  ]);
  // Digits alone, since ad blockers stop addresses with "ad" in them.
  return String(createHash('sha256').update(inputs).digest().readBigUInt64BE());
}

/** Whether a build of exactly these files and settings, made today, has run to its end. */
export function isFresh(settings: Settings): boolean {
  const id = buildId(settings);
  if (settings.output === 'server') {
    const needed = [
      '.next/BUILD_ID',
      '.next/export-marker.json',
      SERVER_FILES_LIST,
      path.join(settings.cacheDir, 'photos'),
    ];
    return needed.every((file) => existsSync(file)) && readFileSync('.next/BUILD_ID', 'utf8') === id;
  }
  const has = (name: string): boolean => existsSync(path.join(settings.outDir, name));
  return has(`_next/static/${id}`) && has('404.html') && !has(INCOMING_DIR);
}
