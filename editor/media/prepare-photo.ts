// Every raster picture is drawn again before it is stored: upright, no larger than needed, and without its location.
import { MAX_MEGAPIXELS } from '@/lib/model/limits';
import { t } from '../language';
import { drawPicture, encode, encodeCompactly, fitWithin, hasPixel, loadPicture } from './canvas';
import { UploadError, type PreparedFile } from './upload-error';

/** In pixels. */
const MAX_LONGER_SIDE = 2880;
const MIN_SHORTER_SIDE = 100;

const QUALITY = { photo: 0.86, lettering: 0.92 };
const EXTENSIONS: Record<string, string> = { 'image/webp': 'webp', 'image/jpeg': 'jpg', 'image/png': 'png' };

function toPreparedFile(content: Blob): PreparedFile {
  return { content, extension: EXTENSIONS[content.type] ?? 'png' };
}

/** A browser draws what it has of a file that was cut short, and leaves the rest empty. */
async function isCutShort(file: File): Promise<boolean> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isPng = bytes[0] === 0x89 && bytes[1] === 0x50;
  if (isPng) return !new TextDecoder().decode(bytes).includes('IEND');
  const isJpeg = bytes[0] === 0xff && bytes[1] === 0xd8;
  if (!isJpeg) return false;
  // Only an <img> is that lenient with a JPEG. This decoder accepts a missing end marker, but not missing pixels.
  return createImageBitmap(file, { resizeWidth: 1, resizeHeight: 1 }).then(
    (bitmap) => Boolean(bitmap.close()),
    () => true,
  );
}

export async function redraw(file: File): Promise<CanvasRenderingContext2D> {
  const { name } = file;
  const picture = await loadPicture(file).catch(() => undefined);
  if (!picture?.width) throw new UploadError(t('upload.notAPhoto', { name }));
  if (picture.width * picture.height > MAX_MEGAPIXELS * 1e6) {
    throw new UploadError(t('upload.tooManyPixels', { name, limit: MAX_MEGAPIXELS }));
  }
  if (await isCutShort(file)) throw new UploadError(t('upload.damaged', { name }));
  return drawPicture(picture, fitWithin(picture, MAX_LONGER_SIDE));
}

export async function preparePhoto(file: File): Promise<PreparedFile> {
  const context = await redraw(file);
  const { width, height } = context.canvas;
  if (Math.min(width, height) < MIN_SHORTER_SIDE) {
    throw new UploadError(t('upload.tooSmall', { name: file.name, width: String(width), height: String(height) }));
  }
  // A browser that runs out of memory, or meets damaged pixels, draws nothing and reports no error.
  if (!hasPixel(context, (opacity) => opacity > 0)) throw new UploadError(t('upload.damaged', { name: file.name }));
  return toPreparedFile(await encodeCompactly(context, QUALITY.photo));
}

/** Encodes a logo or a scanned document, for which only PNG and JPEG are allowed. */
export async function encodeLettering(file: File, context: CanvasRenderingContext2D): Promise<PreparedFile> {
  const needsPng = /\.png$/i.test(file.name) || hasPixel(context, (opacity) => opacity < 255);
  return toPreparedFile(await encode(context, needsPng ? 'image/png' : 'image/jpeg', QUALITY.lettering));
}
