import { readFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { MAX_MEGAPIXELS } from '@/lib/model/limits';
import { readBoxes } from './heif-boxes';

export interface Pixels {
  data: Buffer;
  info: { width: number; height: number; channels: 1 | 2 | 3 | 4 };
}

/** Flaws that some phones and editors write into otherwise valid JPEGs. Any other warning means damaged pixels. */
const HARMLESS_WARNING = /Invalid SOS parameters|extraneous bytes before marker|iCCP|unknown field|JFIF revision/i;

export const JPEG_END = Buffer.from([0xff, 0xd9]);
const PROBE_WIDTH = 64;

/** The HEIC decoder keeps several copies of the picture in memory, and never frees that memory. */
const oneAtATime = pLimit(1);

function isHeic(header: Metadata): boolean {
  return header.compression === 'hevc';
}

function toPixels(image: Sharp, width: number): Promise<Pixels> {
  return image
    .resize({ width, withoutEnlargement: true })
    .flatten({ background: '#ffffff' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
}

/** sharp only converts from a colour profile that is embedded in a file, so this adds one as an APP2 segment. */
function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const segment = Buffer.concat([Buffer.from('\xff\xe2\0\0ICC_PROFILE\0\x01\x01', 'latin1'), profile]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

/** Prebuilt sharp has no HEVC decoder. This one turns the picture upright, but leaves its colours in Display P3. */
async function decodeHeic(file: string, { icc, pagePrimary = 0 }: Metadata, width: number): Promise<Pixels> {
  const { default: decode } = await import('heic-decode');
  // A file may contain several pictures, of which the primary one need not be the first.
  const images = await decode.all({ buffer: await readFile(file) });
  const { data, ...size } = await (images[pagePrimary] as (typeof images)[number])
    .decode()
    .finally(() => (images as unknown as { dispose(): void }).dispose());
  const pixels = await toPixels(sharp(data, { raw: { ...size, channels: 4 } }), width);
  if (!icc) return pixels;
  const jpeg = await fromPixels(pixels).jpeg({ quality: 100, chromaSubsampling: '4:4:4' }).toBuffer();
  return toPixels(sharp(withProfile(jpeg, icc)), width);
}

export function fromPixels({ data, info: { width, height, channels } }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels } });
}

/** Decodes a photo to raw pixels: upright, opaque, in sRGB and at most `width` wide. All metadata is dropped. */
export async function decodePhoto(file: string, header: Metadata, width: number): Promise<Pixels> {
  if (isHeic(header)) return oneAtATime(() => decodeHeic(file, header, width));
  // Some cameras omit a JPEG's end marker, so one is appended. A file that is really truncated still fails.
  const input = header.format === 'jpeg' ? Buffer.concat([await readFile(file), JPEG_END]) : file;
  const read = (failOn: 'warning' | 'error'): Promise<Pixels> =>
    toPixels(sharp(input, { failOn, autoOrient: true, limitInputPixels: MAX_MEGAPIXELS * 1e6 }), width);
  return read('warning').catch((error: unknown) =>
    HARMLESS_WARNING.test(String(error)) ? read('error') : Promise.reject(error),
  );
}

/** Throws on a damaged photo, much faster than encoding would. A HEIC is slow to decode, so only its length is checked. */
export async function probePhoto(file: string, header: Metadata): Promise<void> {
  if (isHeic(header)) {
    const bytes = await readFile(file);
    const boxes = readBoxes(bytes);
    const lastNeeded = boxes.find(({ type }) => type === 'mdat') ?? boxes.at(-1);
    if (lastNeeded && lastNeeded.end > bytes.length) throw new Error('the file ends too early');
  } else {
    await decodePhoto(file, header, PROBE_WIDTH);
  }
}
