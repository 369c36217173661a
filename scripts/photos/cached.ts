import { readFile } from 'node:fs/promises';
import { photoCachePath, renditionNames } from '@/lib/photos/manifest';
import type { Renditions } from '@/lib/photos/types';
import { JPEG_END } from './decode';
import { readBoxes } from './heif-boxes';

async function isComplete(name: string): Promise<boolean> {
  const bytes = await readFile(photoCachePath(name));
  if (name.endsWith('.avif')) return readBoxes(bytes).some(({ type, end }) => type === 'mdat' && end === bytes.length);
  return bytes.subarray(-JPEG_END.length).equals(JPEG_END);
}

/** The cached renditions of a photo, if all are complete. A cache restored on a build server may have truncated files. */
export async function findRenditions(hash: string): Promise<Renditions | undefined> {
  try {
    const renditions = JSON.parse(await readFile(photoCachePath(`${hash}.json`), 'utf8')) as Renditions;
    const results = await Promise.all(renditionNames(renditions).map(isComplete));
    return results.every(Boolean) ? renditions : undefined;
  } catch {
    // A file is missing or the JSON is truncated. Encoding the photo again fixes both.
    return undefined;
  }
}
