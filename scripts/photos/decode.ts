import { readFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { MAX_MEGAPIXELS } from '@/lib/photos/inspect';

export interface Pixels {
  data: Buffer;
  info: { width: number; height: number; channels: 1 | 2 | 3 | 4 };
}

/** Flaws that some phones and editors write into sound JPEGs. Any other warning means damaged pixels. */
const HARMLESS_WARNING = /Invalid SOS parameters|extraneous bytes before marker|iCCP|unknown field|JFIF revision/i;

const JPEG_END = Buffer.from([0xff, 0xd9]);
const PROBE_WIDTH = 64;

/** The HEIC decoder holds the whole picture several times over, in memory that it never gives back. */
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

/** sharp converts from a profile only when a file carries it, so it goes into the JPEG as an APP2 segment. */
function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const segment = Buffer.concat([Buffer.from('\xff\xe2\0\0ICC_PROFILE\0\x01\x01', 'latin1'), profile]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

/** Prebuilt sharp has no HEVC decoder. This one turns the picture upright, but leaves its colours in Display P3. */
async function decodeHeic(file: string, { icc, pagePrimary = 0 }: Metadata, width: number): Promise<Pixels> {
  const { default: decode } = await import('heic-decode');
  // A file may hold several pictures, of which the primary one need not be the first.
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

/** An original as bare pixels: upright, opaque, in sRGB, at most `width` wide. No metadata survives this. */
export async function decodePhoto(file: string, header: Metadata, width: number): Promise<Pixels> {
  if (isHeic(header)) return oneAtATime(() => decodeHeic(file, header, width));
  // Some cameras leave out a JPEG's end mark. With one added, a picture that is really cut short is still refused.
  const input = header.format === 'jpeg' ? Buffer.concat([await readFile(file), JPEG_END]) : file;
  const read = (failOn: 'warning' | 'error'): Promise<Pixels> =>
    toPixels(sharp(input, { failOn, autoOrient: true, limitInputPixels: MAX_MEGAPIXELS * 1e6 }), width);
  return read('warning').catch((error: unknown) =>
    HARMLESS_WARNING.test(String(error)) ? read('error') : Promise.reject(error),
  );
}

/** A HEIC is a row of boxes that each state their size. A size of 0 means "the rest", and 1 that a longer one follows. */
function assertBoxesComplete(bytes: Buffer): void {
  for (let start = 0; start + 16 <= bytes.length;) {
    const stated = bytes.readUInt32BE(start);
    const size = stated === 1 ? Number(bytes.readBigUInt64BE(start + 8)) : stated;
    if (start + size > bytes.length) throw new Error('the file ends too early');
    if (size === 0 || bytes.toString('latin1', start + 4, start + 8) === 'mdat') return;
    start += size;
  }
}

/** Throws on a damaged picture in a fraction of the time that encoding it takes. A HEIC has no quick way to decode. */
export async function probePhoto(file: string, header: Metadata): Promise<void> {
  if (isHeic(header)) assertBoxesComplete(await readFile(file));
  else await decodePhoto(file, header, PROBE_WIDTH);
}
