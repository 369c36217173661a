import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Metadata } from 'sharp';
import { readHeader } from '@/lib/photos/inspect';
import { IMAGES_URL, photoCachePath, renditionNames } from '@/lib/photos/manifest';
import type { Renditions } from '@/lib/photos/types';
import { writeAtomically } from '../support/files';
import { decodePhoto, fromPixels, JPEG_END, type Pixels } from './decode';
import { readBoxes } from './heif-boxes';

/** These settings are hashed into every file name, so changing one re-encodes all photos. */
const RECIPE = {
  revision: 1,
  /** A thumbnail, a small card, and a phone's width at 2x and 3x pixel density. The largest size is added to these. */
  widths: [200, 480, 800, 1200],
  maxWidth: 2400,
  maxPixels: 2_800_000,
  fallbackWidth: 1200,
  /** Effort 2 takes twice as long to save 7%. */
  avif: { quality: 46, effort: 1 },
  jpeg: { quality: 76, progressive: true },
};

/** A width above this share of the largest is skipped, because it would save few bytes. */
const NEAR_LARGEST = 0.85;

function shortHash(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 10);
}

export const RECIPE_ID = shortHash(JSON.stringify(RECIPE));

export async function hashFile(file: string): Promise<string> {
  // A HEIC may contain several pictures, so the hash includes which one is shown.
  const { pagePrimary } = await readHeader(file);
  return shortHash(RECIPE_ID, await readFile(file), pagePrimary ? String(pagePrimary) : '');
}

function largestWidth({ autoOrient: { width, height } }: Metadata): number {
  return Math.min(width, RECIPE.maxWidth, Math.round(Math.sqrt((RECIPE.maxPixels * width) / height)));
}

/** Drawings need full chroma resolution for their sharp edges. In photos, the camera has already halved it. */
function chooseSubsampling({ format, chromaSubsampling }: Metadata): string {
  return format === 'png' || chromaSubsampling === '4:4:4' ? '4:4:4' : '4:2:0';
}

async function averageColour(pixels: Pixels): Promise<string> {
  const pixel = await fromPixels(pixels).resize(1, 1, { fit: 'fill', kernel: 'linear' }).raw().toBuffer();
  return `#${pixel.toString('hex')}`;
}

export async function makeRenditions(file: string, header: Metadata, hash: string): Promise<Renditions> {
  const pixels = await decodePhoto(file, header, largestWidth(header));
  const { width, height } = pixels.info;
  const save = async (name: string, data: Buffer): Promise<string> => {
    await writeAtomically(photoCachePath(name), data);
    return IMAGES_URL + name;
  };

  const sources: Renditions['sources'] = [];
  for (const size of [...RECIPE.widths.filter((step) => step < width * NEAR_LARGEST), width]) {
    const avif = fromPixels(pixels)
      .resize(size)
      .avif({ ...RECIPE.avif, chromaSubsampling: chooseSubsampling(header) });
    sources.push({ url: await save(`${hash}-${size}.avif`, await avif.toBuffer()), width: size });
  }
  const { data, info } = await fromPixels(pixels)
    .resize(Math.min(width, RECIPE.fallbackWidth))
    .jpeg(RECIPE.jpeg)
    .toBuffer({ resolveWithObject: true });
  const fallback = { url: await save(`${hash}.jpg`, data), width: info.width, height: info.height };

  const renditions = { width, height, colour: await averageColour(pixels), sources, fallback };
  await writeAtomically(photoCachePath(`${hash}.json`), JSON.stringify(renditions));
  return renditions;
}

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
