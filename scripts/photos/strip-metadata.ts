/**
 * Removes a picture's metadata without touching its pixels. sharp cannot do that: it always re-encodes, and cannot
 * write HEIC. Only what is needed to draw the picture is kept, because a location can be stored in EXIF, XMP, IPTC, a
 * vendor's own block, a second picture or the video of a motion photo.
 */
import { crc32 } from 'node:zlib';
import sharp, { type Metadata } from 'sharp';
import { readBoxes } from './heif-boxes';

const EXIF_PREFIX = Buffer.from('Exif\0\0');
const EMPTY_XMP = '<x:xmpmeta xmlns:x="adobe:ns:meta/"/>';

function readMetadata(picture: Buffer, page?: number): Promise<Metadata> {
  return sharp(picture, { page, limitInputPixels: false, unlimited: true, failOn: 'error' }).metadata();
}

/** A big-endian TIFF header, and a directory whose only entry is the orientation. */
function buildExif(orientation: number): Buffer {
  return Buffer.from(`4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`.replaceAll(' ', ''), 'hex');
}

/** The EXIF data that keeps a picture upright, if it needs any. */
async function orientationExif(picture: Buffer): Promise<Buffer | undefined> {
  const { orientation = 1 } = await readMetadata(picture);
  return orientation > 1 ? buildExif(orientation) : undefined;
}

function slice(bytes: Buffer, start: number, end: number): Buffer {
  if (end > bytes.length) throw new Error('the file ends too early');
  return bytes.subarray(start, end);
}

const JPEG = { app0: 0xe0, app15: 0xef, comment: 0xfe, scan: 0xda, end: 0xd9 };
/** The application segments that say how to read the colours. */
const JPEG_COLOUR_SEGMENT = /^(JFIF\0|ICC_PROFILE\0|Adobe)/;

/** Within a scan, 0xff is followed by a zero or a restart marker. Before a marker, it may be repeated as padding. */
function nextJpegMarker(jpeg: Buffer, from: number): number {
  for (let at = jpeg.indexOf(0xff, from); at >= 0; at = jpeg.indexOf(0xff, at + 1)) {
    const next = jpeg[at + 1] ?? 0;
    const isRestart = next >= 0xd0 && next <= 0xd7;
    if (next !== 0 && next !== 0xff && !isRestart) return at;
  }
  return jpeg.length;
}

export async function stripJpeg(jpeg: Buffer): Promise<Buffer> {
  const segments: Buffer[] = [];
  let start = nextJpegMarker(jpeg, 2);
  while (start < jpeg.length && jpeg[start + 1] !== JPEG.end) {
    const marker = jpeg.readUInt8(start + 1);
    const segment = slice(jpeg, start, start + 2 + jpeg.readUInt16BE(start + 2));
    const next = nextJpegMarker(jpeg, start + segment.length);
    const isMetadata = marker === JPEG.comment || (marker >= JPEG.app0 && marker <= JPEG.app15);
    if (marker === JPEG.scan) segments.push(jpeg.subarray(start, next));
    else if (!isMetadata || JPEG_COLOUR_SEGMENT.test(segment.toString('latin1', 4, 16))) segments.push(segment);
    start = next;
  }
  const exif = await orientationExif(jpeg);
  if (exif) {
    const header = Buffer.from([0xff, 0xe1, 0, 2 + EXIF_PREFIX.length + exif.length]);
    // A JFIF segment must stay the first.
    segments.splice(segments[0]?.[1] === JPEG.app0 ? 1 : 0, 0, header, EXIF_PREFIX, exif);
  }
  return Buffer.concat([jpeg.subarray(0, 2), ...segments, Buffer.from([0xff, JPEG.end])]);
}

/** The chunks for pixels, colours, resolution and animation. */
const KEPT_PNG_CHUNKS =
  'IHDR PLTE IDAT IEND tRNS cHRM gAMA iCCP sBIT sRGB cICP mDCV cLLI bKGD pHYs acTL fcTL fdAT'.split(' ');

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

export async function stripPng(png: Buffer): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for (let start = 8, type = ''; type !== 'IEND' && start < png.length;) {
    const chunk = slice(png, start, start + 12 + png.readUInt32BE(start));
    type = chunk.toString('latin1', 4, 8);
    if (KEPT_PNG_CHUNKS.includes(type)) chunks.push(chunk);
    start += chunk.length;
  }
  const exif = await orientationExif(png);
  if (exif) chunks.splice(1, 0, pngChunk('eXIf', exif));
  return Buffer.concat([png.subarray(0, 8), ...chunks]);
}

const KEPT_WEBP_CHUNKS = ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF', 'ICCP'];
const WEBP_FLAGS = { offset: 20, exif: 0x08, xmp: 0x04 };

function riffChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.from(type), Buffer.alloc(4), data, Buffer.alloc(data.length % 2)]);
  chunk.writeUInt32LE(data.length, 4);
  return chunk;
}

export async function stripWebp(webp: Buffer): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for (let start = 12; start < 8 + webp.readUInt32LE(4);) {
    const type = webp.toString('latin1', start, start + 4);
    const chunk = riffChunk(type, slice(webp, start + 8, start + 8 + webp.readUInt32LE(start + 4)));
    if (KEPT_WEBP_CHUNKS.includes(type)) chunks.push(chunk);
    start += chunk.length;
  }
  const exif = await orientationExif(webp);
  if (exif) chunks.push(riffChunk('EXIF', exif));
  const stripped = riffChunk('RIFF', Buffer.concat([Buffer.from('WEBP'), ...chunks]));
  if (stripped.toString('latin1', 12, 16) === 'VP8X') {
    const flags = stripped.readUInt8(WEBP_FLAGS.offset) & ~(WEBP_FLAGS.exif | WEBP_FLAGS.xmp);
    stripped.writeUInt8(exif ? flags | WEBP_FLAGS.exif : flags, WEBP_FLAGS.offset);
  }
  return stripped;
}

/** Overwrites every copy of a block of metadata with an empty one of the same length. */
function overwrite(file: Buffer, original: Buffer, block: Buffer, empty: Buffer, padding: number): void {
  if (!original.includes(block)) throw new Error('its metadata is compressed or stored in pieces');
  for (let at = original.indexOf(block); at >= 0; at = original.indexOf(block, at + block.length)) {
    file.fill(padding, at, at + block.length);
    if (empty.length <= block.length) empty.copy(file, at);
  }
}

/** The boxes with the video of a motion photo, and with Samsung's own metadata. */
const PRIVATE_HEIF_BOXES = ['mpvd', 'sefd'];

/** HEIC and AVIF refer to their data by byte offset, so metadata is blanked in place instead of removed. */
export async function stripHeif(heif: Buffer): Promise<Buffer> {
  const stripped = Buffer.from(heif);
  const { pages = 1 } = await readMetadata(heif);
  for (let page = 0; page < pages; page++) {
    const { exif, xmp } = await readMetadata(heif, page);
    const tiffHeader = Math.max(0, exif?.toString('latin1').search(/II\*\0|MM\0\*/) ?? 0);
    // HEIF stores the orientation outside EXIF, and decoders ignore the one in EXIF.
    if (exif) overwrite(stripped, heif, exif.subarray(tiffHeader), buildExif(1), 0);
    if (xmp) overwrite(stripped, heif, xmp, Buffer.from(EMPTY_XMP), 0x20);
  }
  for (const { type, start, dataStart, end } of readBoxes(heif)) {
    if (!PRIVATE_HEIF_BOXES.includes(type)) continue;
    stripped.fill(0, dataStart, Math.min(end, heif.length));
    stripped.write('free', start + 4);
  }
  return stripped;
}

/** A TIFF's metadata is part of its structure, so the file is re-encoded, losslessly and upright. */
export async function stripTiff(tiff: Buffer): Promise<Buffer> {
  const { space, density = 72 } = await readMetadata(tiff);
  const pixelsPerMm = density / 25.4;
  return sharp(tiff, { pages: -1, autoOrient: true })
    .keepIccProfile()
    .pipelineColourspace(space)
    .toColourspace(space)
    .tiff({ compression: 'deflate', xres: pixelsPerMm, yres: pixelsPerMm })
    .toBuffer();
}
