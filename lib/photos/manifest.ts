// The manifest lists the renditions that the photo pipeline has written to the cache.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileVersion } from '@/lib/source/folders';
import { getSettings } from '@/lib/source/settings';
import type { Renditions } from './types';

export interface ManifestEntry {
  renditions: Renditions;
  /** The original's size and timestamps. While they are unchanged, `hash` need not be computed again. */
  stamp: string;
  hash: string;
}

/** The photos of one content folder by `photoKey`. */
export type Manifest = Map<string, ManifestEntry>;

export const IMAGES_URL = '/images/';

export function photoCachePath(name = ''): string {
  return path.join(/*turbopackIgnore: true*/ getSettings().cacheDir, 'photos', name);
}

/** Several content folders can share one cache. They share the renditions, but each has its own manifest. */
export function manifestPath(): string {
  const folder = createHash('sha256').update(path.relative('', getSettings().contentDir)).digest('hex').slice(0, 8);
  return photoCachePath(`pictures-${folder}.json`);
}

/** A damaged manifest counts as empty, and the pipeline then writes it again. */
function parseManifest(text: string): Manifest {
  try {
    return new Map(JSON.parse(text) as [string, ManifestEntry][]);
  } catch {
    return new Map();
  }
}

let cached: { version: string; manifest: Manifest } | undefined;

export function readManifest(): Manifest {
  const file = manifestPath();
  const version = fileVersion(file);
  if (!version) return new Map();
  if (cached?.version !== version)
    cached = { version, manifest: parseManifest(readFileSync(/*turbopackIgnore: true*/ file, 'utf8')) };
  return cached.manifest;
}

/** The names of a photo's files, both in the cache and under /images/. */
export function renditionNames({ sources, fallback }: Renditions): string[] {
  return [...sources, fallback].map(({ url }) => url.slice(IMAGES_URL.length));
}

/** The cached file behind a rendition's URL. */
export function renditionPath(url: string): string {
  return photoCachePath(path.basename(url));
}

/** The file names of all renditions, whether or not a page shows them. */
export function listRenditionNames(): string[] {
  return [...readManifest().values()].flatMap(({ renditions }) => renditionNames(renditions));
}
