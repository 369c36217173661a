import { existsSync, readFileSync, statSync } from 'node:fs';
import { productPath } from '@/lib/source/product-root';

/** What a server build may serve besides its pages. scripts/build/finish-server.ts writes it. */
export interface ServerFiles {
  /** Paths below public/ that Next serves from there. */
  asIs: string[];
  /** Paths that are served from `COPIES`: files of public/ without their location data, and the search's indexes. */
  copies: string[];
  /** Names in the photo cache. */
  pictures: string[];
}

export const SERVER_FILES_LIST = productPath('.next/site-files.json');

/** Next serves this folder with ranges and validators, which films need. */
export const COPIES = { dir: productPath('.next/static/public'), url: '/_next/static/public' };

let cached: ServerFiles | undefined;

/** Undefined under `next dev`, which serves every file. */
export function readServerFiles(): ServerFiles | undefined {
  if (process.env.NODE_ENV !== 'production') return undefined;
  cached ??= JSON.parse(readFileSync(/*turbopackIgnore: true*/ SERVER_FILES_LIST, 'utf8')) as ServerFiles;
  return cached;
}

/** Whether Next would answer with a file of public/. `name` is a decoded path from a request, and may be anything. */
export function isInPublicFolder(name: string): boolean {
  if (name.split(/[\\/]/).includes('..')) return false;
  const file = `public/${name}`;
  return existsSync(/*turbopackIgnore: true*/ file) && statSync(/*turbopackIgnore: true*/ file).isFile();
}
