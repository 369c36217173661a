import { PHOTO_FOLDER, photoKey } from '@/lib/model/photo-names';
import { resolveUploads } from '../entries/uploads';
import { readFile, type Site } from './site';

/** By the file's hash. */
const objectUrls = new Map<string, Promise<string>>();

/** An object URL for a file of the repository. */
export function fileUrl(site: Site, name: string): Promise<string> {
  const sha = site.shas.get(name) ?? '';
  // A browser detects the type of other images by itself, but not of an SVG.
  const type = name.toLowerCase().endsWith('.svg') ? 'image/svg+xml' : '';
  const url =
    objectUrls.get(sha) ?? readFile(site, name).then((blob) => URL.createObjectURL(blob.slice(0, blob.size, type)));
  objectUrls.set(sha, url);
  // A failed download is tried again on the next call.
  url.catch(() => objectUrls.delete(sha));
  return url;
}

/** The same for a photo's `src`, which may also be an unsaved upload. */
export async function photoUrl(site: Site, src: string): Promise<string | undefined> {
  const name = site.inspection.content.pictures.get(photoKey(src));
  return resolveUploads(src).uploads[0]?.url ?? (name && fileUrl(site, PHOTO_FOLDER + name));
}
