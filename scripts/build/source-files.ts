import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { productPath } from '@/lib/source/product-root';
import { listFiles } from '../support/files';

const FOLDERS = ['app', 'components', 'editor', 'i18n', 'lib', 'scripts', 'styles'];
const FILES = ['middleware.ts', 'next.config.ts', 'package.json', 'tsconfig.json'];
const TESTS_AND_TYPES = /\.(test\.tsx?|d\.json\.ts)$/;

/** The product's files that the site and the editor are built from, relative to the product's root. */
export function listSourceFiles(): string[] {
  const inFolders = FOLDERS.flatMap((folder) => listFiles(productPath(folder)).map((file) => `${folder}/${file}`));
  return [...FILES, ...inFolders].filter((file) => !TESTS_AND_TYPES.test(file) && existsSync(productPath(file)));
}

export function hashProductFiles(files: string[]): string {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(productPath(file)));
  return hash.digest('hex');
}
