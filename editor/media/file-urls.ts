// Object URLs for the files of the repository, and for uploads that are not saved yet.
import { createStore, get, set } from 'idb-keyval';
import pLimit from 'p-limit';
import { PHOTO_FOLDER, isPicture, photoKey } from '@/lib/model/photo-names';
import { readFile, type Files } from '../repository/store';
import { drawPicture, encodeCompactly, fitWithin, isHeic, loadPicture } from './canvas';
import { listAllPendingUploads, readPendingUpload } from './pending-uploads';

/** The longer side in pixels. */
const THUMBNAIL_SIDE = 480;
const PREVIEW_SIDE = 1600;
const QUALITY = 0.8;

const thumbnailStore = createStore('editor-thumbnails', 'thumbnails');
const objectUrls = new Map<string, Promise<string>>();
/** A phone lacks the memory for several decoded photos. */
const oneAtATime = pLimit(1);

/** Changes when the file's content does. An upload has a hash in its name. */
function getVersion(files: Files, path: string): string {
  return files.shas.get(path) ?? path;
}

function read(files: Files, path: string): Promise<Blob> {
  return files.shas.has(path) ? readFile(files, path) : readPendingUpload(path);
}

function getObjectUrl(key: string, load: () => Promise<Blob>): Promise<string> {
  const url = objectUrls.get(key) ?? load().then((blob) => URL.createObjectURL(blob));
  objectUrls.set(key, url);
  // A failed download is tried again on the next call.
  url.catch(() => objectUrls.delete(key));
  return url;
}

function shrink(photo: Blob, maxSide: number): Promise<Blob> {
  return oneAtATime(async () => {
    const picture = await loadPicture(photo);
    return encodeCompactly(drawPicture(picture, fitWithin(picture, maxSide)), QUALITY);
  });
}

/** The path in the repository of a photo's `src`, which may differ from it in letter case and extension. */
export function findPhotoPath(files: Files, src: string): string | undefined {
  if (files.shas.has(PHOTO_FOLDER + src)) return PHOTO_FOLDER + src;
  const key = photoKey(PHOTO_FOLDER + src);
  return [...files.shas.keys(), ...listAllPendingUploads()].find((path) => isPicture(path) && photoKey(path) === key);
}

/** A URL at which an <img>, a <video> or a font face can load a file. */
export function fileUrl(files: Files, path: string): Promise<string> {
  return getObjectUrl(getVersion(files, path), async () => {
    const file = await read(files, path);
    if (await isHeic(file)) return shrink(file, PREVIEW_SIDE);
    // A browser detects the type of other pictures by itself, but not of an SVG.
    return file.slice(0, file.size, /\.svg$/i.test(path) ? 'image/svg+xml' : '');
  });
}

/** A small copy of a photo. The browser keeps it, so that a list downloads and decodes each photo only once. */
export function thumbnailUrl(files: Files, path: string): Promise<string> {
  const version = getVersion(files, path);
  return getObjectUrl(`thumbnail:${version}`, async () => {
    // The cache only saves time, so a full or blocked storage is no error.
    const cached = await get<ArrayBuffer>(version, thumbnailStore).catch(() => undefined);
    if (cached) return new Blob([cached]);
    const thumbnail = await shrink(await read(files, path), THUMBNAIL_SIDE);
    if (files.shas.has(path)) await set(version, await thumbnail.arrayBuffer(), thumbnailStore).catch(() => undefined);
    return thumbnail;
  });
}
