// Next does not build an app that is inside node_modules, so a hotel builds a git-ignored copy of the package's source.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm, symlink } from 'node:fs/promises';
import path from 'node:path';
import { transform } from 'esbuild';
import { WORK_COPY_DIR, isInstalledPackage, productPath, setProductRoot } from '@/lib/source/product-root';
import { hashProductFiles, listSourceFiles } from '../build/source-files';
import { listFiles } from '../support/files';

/** Holds the hash of the source. It is written last, so an interrupted copy is made again. */
const HASH_FILE = path.join(WORK_COPY_DIR, 'source-hash');

function writeToCopy(file: string, contents: string | Buffer): void {
  const target = path.join(WORK_COPY_DIR, file);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, contents);
}

/**
 * Next installs TypeScript if it finds a tsconfig.json, or a TypeScript file in app/. So the copy has neither. Next
 * compiles the TypeScript in the other folders by itself.
 */
async function copySourceFile(file: string): Promise<void> {
  const contents = readFileSync(productPath(file));
  const extension = path.extname(file);
  if (file === 'tsconfig.json') {
    writeToCopy('jsconfig.json', contents);
  } else if (file.startsWith('app/') && ['.ts', '.tsx'].includes(extension)) {
    const { code } = await transform(contents, { loader: extension === '.ts' ? 'ts' : 'tsx', jsx: 'preserve' });
    writeToCopy(file.replace(/\.tsx?$/, '.js'), code);
  } else {
    writeToCopy(file, contents);
  }
}

/** Next serves the public/ that is beside app/. On Windows a junction, unlike a symbolic link, needs no privileges. */
async function linkPublicFolder(): Promise<void> {
  const link = path.join(WORK_COPY_DIR, 'public');
  await rm(link, { recursive: true, force: true });
  await symlink('../public', link, 'junction');
}

/** In a hotel, brings the work copy up to date and makes it the product's root. Elsewhere it does nothing. */
export async function enterWorkCopy(): Promise<void> {
  if (!isInstalledPackage()) return;
  // npm nests a dependency in the package if the hotel has installed another version of it.
  const nested = listFiles(productPath('node_modules')).map((file) => `node_modules/${file}`);
  const files = [...listSourceFiles(), ...nested];
  const hash = hashProductFiles(files);
  if (!existsSync(HASH_FILE) || readFileSync(HASH_FILE, 'utf8') !== hash) {
    await rm(WORK_COPY_DIR, { recursive: true, force: true });
    writeToCopy('.gitignore', '*\n');
    await Promise.all(files.map(copySourceFile));
    writeFileSync(HASH_FILE, hash);
  }
  await linkPublicFolder();
  setProductRoot(WORK_COPY_DIR);
}
