import sharp, { type Sharp, type Region } from 'sharp';
import { toStandardSize, isSvg } from './svg';

export type Margin = 'transparent' | 'white';

/** How far from fully transparent, or from white, a pixel may be and still count as empty. JPEG is never exact. */
const TOLERANCE = { alpha: 2, white: 12 };

/** Opens a logo or an icon, upright. sharp's pixel limit does not apply to an SVG, which is a vector image. */
export function openBrandPicture(data: Buffer): Sharp {
  return sharp(toStandardSize(data) ?? data, { autoOrient: true, limitInputPixels: !isSvg(data) });
}

/** The bounding box of a picture without its empty margin. Undefined if the whole picture is empty. */
export async function findDrawnArea(picture: Sharp, margin: Margin): Promise<Region | undefined> {
  const mask =
    margin === 'white'
      ? picture.clone().flatten({ background: '#fff' }).greyscale().negate()
      : picture.clone().ensureAlpha().extractChannel('alpha');
  const { data, info } = await mask.raw({ depth: 'uchar' }).toBuffer({ resolveWithObject: true });
  const tolerance = margin === 'white' ? TOLERANCE.white : TOLERANCE.alpha;
  const edges = { left: info.width, right: -1, top: info.height, bottom: -1 };
  for (let y = 0; y < info.height; y++) {
    for (let x = 0; x < info.width; x++) {
      if ((data[(y * info.width + x) * info.channels] ?? 0) <= tolerance) continue;
      edges.left = Math.min(edges.left, x);
      edges.right = Math.max(edges.right, x);
      edges.top = Math.min(edges.top, y);
      edges.bottom = y;
    }
  }
  const { left, right, top, bottom } = edges;
  return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}
