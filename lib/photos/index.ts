import type { PhotoEntry } from '@/lib/model/fields';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import { createDiagnostic } from '@/lib/model/diagnostics';
import { getContentSource } from '@/lib/source/content-source';
import type { Photo, Renditions } from './types';

export const TRANSPARENT_PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const SIZE = { width: 1800, height: 1200 };

/** A plain colour, which `next dev` shows until a photo has been added and encoded. */
const PLACEHOLDER: Renditions = {
  ...SIZE,
  colour: '#5d7790',
  sources: [{ url: TRANSPARENT_PIXEL, width: SIZE.width }],
  fallback: { url: TRANSPARENT_PIXEL, ...SIZE },
};

/** An entry's photo with its renditions. In a build, an unknown photo is an error. */
export function getPhoto({ src, alt = {}, focus = [50, 50] }: PhotoEntry): Photo {
  const source = getContentSource();
  const renditions = source.findRenditions(src);
  if (!renditions && process.env.NODE_ENV === 'production') {
    throw source.createError([createDiagnostic('noPhoto', { file: PHOTO_FOLDER }, { name: src })]);
  }
  return { src, alt, focus, ...(renditions ?? PLACEHOLDER) };
}
