import path from 'node:path';
import { memoize } from '@/lib/model/memoize';
import { cacheBetweenBuilds } from '@/lib/source/build-cache';
import { IMAGES_URL, renditionPath } from './manifest';
import { measureTones, type Tones } from './tones';
import type { Renditions } from './types';

async function measureFile(file: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return Buffer.from(JSON.stringify(measureTones({ data, width: info.width, height: info.height })));
}

/** Many pages share one banner. A rendition's URL has the hash of its photo. */
const getTones = memoize(async (url): Promise<Tones> => {
  const json = await cacheBetweenBuilds(`${path.basename(url)}.tones`, url, () => measureFile(renditionPath(url)));
  return JSON.parse(json.toString());
});

/** Undefined for the placeholder that `next dev` shows while a photo is being encoded. */
export async function readTones({ fallback: { url } }: Renditions): Promise<Tones | undefined> {
  return url.startsWith(IMAGES_URL) ? getTones(url) : undefined;
}
