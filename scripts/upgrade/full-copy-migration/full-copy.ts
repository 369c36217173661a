// Up to release 2.0.0 a site was a full copy of the product, and a clone of its repository still is one. This module
// tells the product's part of such a copy from the hotel's. released.json records what releases 1.0.0 and 2.0.0 put into
// the files that both have a share in. It never grows, because later releases make no full copies.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { productPath } from '@/lib/source/product-root';
import { getSettings } from '@/lib/source/settings';
import { PACKAGE_NAME, readProductManifest, type Manifest } from '../../new/manifest';
import { isWithin, realPath } from '../../support/files';
import { readText } from '../changes';
import released from './released.json';

const PRODUCT_ENTRIES = [
  '.ci',
  '.karcam-site.json',
  '.next',
  '.prettierignore',
  '.prettierrc.json',
  '.template',
  'app',
  'components',
  'docs',
  'e2e',
  'editor',
  'eslint.config.mjs',
  'i18n',
  'jest.config.mjs',
  'lib',
  'middleware.ts',
  'next-env.d.ts',
  'next.config.ts',
  'playwright.config.ts',
  'proxy.ts',
  'scripts',
  'styles',
  'tested-lock.json',
  'tsconfig.json',
  'tsconfig.tsbuildinfo',
];

const TEST_WORKFLOW = '.github/workflows/test.yml';

/** The fields of package.json that only made sense while the site was the product itself. */
const PRODUCT_FIELDS = ['version', 'bin', 'files', 'browserslist', 'engines'];

export function isFullCopy(): boolean {
  return existsSync('app/[locale]');
}

/** Whether a file such as README.md is still as a release wrote it. */
export function isUnedited(file: string): boolean {
  const text = readText(file);
  if (text === undefined) return false;
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 16);
  // A clone may have pulled the release that is running.
  return released.fileHashes.includes(hash) || text === readText(productPath(file));
}

/** The files and folders that move to the backup. A product folder with a hotel's folder in it moves in pieces. */
export function listProductEntries(): string[] {
  const { contentDir, messagesDir, cacheDir, outDir } = getSettings();
  const hotelDirs = [contentDir, messagesDir, cacheDir, outDir, path.resolve('public')].flatMap((dir) => [
    dir,
    realPath(dir),
  ]);

  function withoutHotelDirs(name: string): string[] {
    const entry = path.resolve(name);
    if (!existsSync(entry) || hotelDirs.includes(entry)) return [];
    if (!hotelDirs.some((dir) => isWithin(dir, entry) && existsSync(dir))) return [name];
    if (lstatSync(entry).isSymbolicLink()) return [];
    return readdirSync(entry).flatMap((child) => withoutHotelDirs(`${name}/${child}`));
  }

  // Release 1.0.0 had no editor and 2.0.0 no changelog, so a hotel may have its own under these names.
  const hasEditor = existsSync('scripts/editor');
  const entries = PRODUCT_ENTRIES.filter((name) => name !== 'editor' || hasEditor);
  if (isUnedited('CHANGELOG.md')) entries.push('CHANGELOG.md');
  if (readText(TEST_WORKFLOW)?.includes('.ci/run')) entries.push(TEST_WORKFLOW);
  return entries.flatMap(withoutHotelDirs);
}

/** The entries of an object that are not named, or undefined if there are none, so that JSON omits the field. */
function omit<Value>(object: Record<string, Value> = {}, names: string[]): Record<string, Value> | undefined {
  const entries = Object.entries(object).filter(([name]) => !names.includes(name));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function listProductScripts(): string[] {
  return [...released.scriptNames, ...Object.keys(readProductManifest().scripts ?? {})];
}

/** What the hotel added to a full copy's package.json: its name, scripts, packages and any other field. */
export function extractHotelManifest(manifest: Manifest): Manifest {
  const product = readProductManifest();
  const packages = [
    PACKAGE_NAME,
    ...released.packageNames,
    ...Object.keys({ ...product.dependencies, ...product.devDependencies }),
  ];
  const productFields = [...PRODUCT_FIELDS];
  if (manifest.name === PACKAGE_NAME) productFields.push('name');
  const descriptions: unknown[] = [...released.descriptions, product.description];
  if (descriptions.includes(manifest.description)) productFields.push('description');
  return {
    ...omit(manifest, productFields),
    scripts: omit(manifest.scripts, listProductScripts()),
    dependencies: omit(manifest.dependencies, packages),
    devDependencies: omit(manifest.devDependencies, packages),
    overrides: omit(manifest.overrides as Manifest | undefined, ['@paulirish/trace_engine']),
  };
}

/** The product's scripts that the hotel changed. They run the product's code, so they cannot be kept. */
export function listEditedScripts({ scripts = {} }: Manifest): string[] {
  const commands = [...released.scriptCommands, ...Object.values(readProductManifest().scripts ?? {})];
  return Object.entries(scripts)
    .filter(([name, command]) => listProductScripts().includes(name) && !commands.includes(command))
    .map(([name]) => name);
}
