import { MEBIBYTE } from '@/lib/model/limits';
import { checkBrandPicture, type Appearance } from '@/lib/theme/check-picture';
import { t } from '../language';
import { drawPicture, hasPixel, loadPicture } from './canvas';
import { encodeLettering, redraw } from './prepare-photo';
import { UploadError, acceptDiagnostics, type PreparedFile } from './upload-error';

/** The build's XML parser stops at an embedded picture of 10 MB, which a browser still reads. */
const MAX_SVG_MEBIBYTES = 5;
const PROBE_SIZE = { width: 512, height: 512 };

function getAppearance(context: CanvasRenderingContext2D): Appearance {
  return hasPixel(context, (opacity) => opacity > 2) ? 'drawn' : 'blank';
}

async function drawSvg(data: Uint8Array<ArrayBuffer>): Promise<Appearance> {
  // The build cannot read UTF-16, whose zero bytes occur in no other SVG.
  if (data.includes(0)) return 'unreadable';
  const picture = await loadPicture(new Blob([data], { type: 'image/svg+xml' })).catch(() => undefined);
  if (!picture?.width || !picture.height) return 'unreadable';
  try {
    return getAppearance(drawPicture(picture, PROBE_SIZE));
  } catch {
    // Some browsers forbid reading the pixels of an SVG that contains HTML.
    return 'drawn';
  }
}

export async function prepareLogo(file: File, isIcon: boolean): Promise<PreparedFile> {
  const { name } = file;
  if (!/\.svg$/i.test(name)) {
    const context = await redraw(file);
    const prepared = await encodeLettering(file, context);
    const data = new Uint8Array(await prepared.content.arrayBuffer());
    const found = checkBrandPicture({ file: name, data, isIcon, appearance: getAppearance(context) });
    return { ...prepared, warnings: acceptDiagnostics(found) };
  }
  if (file.size > MAX_SVG_MEBIBYTES * MEBIBYTE) {
    throw new UploadError(t('upload.tooLarge', { name, limit: MAX_SVG_MEBIBYTES }));
  }
  const data = new Uint8Array(await file.arrayBuffer());
  const found = checkBrandPicture({ file: name, data, isIcon, appearance: await drawSvg(data) });
  return { content: file, extension: 'svg', warnings: acceptDiagnostics(found) };
}
