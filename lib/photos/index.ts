import type { PhotoEntry } from '@/lib/model/fields';
import { PHOTO_FOLDER, photoKey } from '@/lib/model/photo-names';
import { problem } from '@/lib/model/problems';
import { ProblemError } from '@/lib/source/errors';
import { inWords } from '@/lib/source/in-words';
import { readManifest } from './manifest';
import type { Photo, Renditions } from './types';

const TRANSPARENT_PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const SIZE = { width: 1800, height: 1200 };

/** A build refuses an unknown photo. While editing, this stands in until it is there and encoded. */
const PLAIN_COLOUR: Renditions = {
  ...SIZE,
  colour: '#5d7790',
  sources: [{ url: TRANSPARENT_PIXEL, width: SIZE.width }],
  fallback: { url: TRANSPARENT_PIXEL, ...SIZE },
};

/** An entry's picture, with the files that were made of it. */
export function getPhoto({ src, alt = {}, focus = [50, 50] }: PhotoEntry): Photo {
  const renditions = readManifest().get(photoKey(src))?.renditions;
  if (!renditions && process.env.NODE_ENV === 'production') {
    throw new ProblemError([inWords(problem('noPhoto', { file: PHOTO_FOLDER }, { name: src }))]);
  }
  return { src, alt, focus, ...(renditions ?? PLAIN_COLOUR) };
}
