// Until its entry is saved, an upload's value in the form is "<blob URL>#<its path in the repository>".
import slugify from '@sindresorhus/slugify';
import { BRAND_FOLDER } from '@/lib/model/content-types/theme';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';

/** Uploads are stored in `folder`. An entry refers to them by their path relative to `root`. */
export const DESTINATIONS = {
  photos: { folder: `${PHOTO_FOLDER}uploads`, root: PHOTO_FOLDER },
  documents: { folder: 'public/uploads', root: 'public' },
  brand: { folder: BRAND_FOLDER.slice(0, -1), root: BRAND_FOLDER },
};

/** Cloudflare's limit for a single file. */
export const MAX_MEGABYTES = 25;

export type Destination = keyof typeof DESTINATIONS;

const FOLDERS = Object.values(DESTINATIONS).map(({ folder }) => folder);
/** Also matches a path before the #, because Sveltia replaces the blob URL with one when it saves. */
const UPLOAD = new RegExp(`(blob:[^\\s"#()]+|/[\\w./-]+)#((?:${FOLDERS.join('|')})/[\\w.-]+)`, 'g');

/** How an entry refers to a file of the repository. */
function toEntryPath(file: string): string {
  const { root = '' } = Object.values(DESTINATIONS).find(({ root }) => file.startsWith(root)) ?? {};
  return file.slice(root.length);
}

/** A unique file name, because Sveltia renames an upload whose name is taken. */
export function uploadName(stem: string, extension: string): string {
  return `${slugify(stem).slice(0, 40) || 'file'}-${crypto.randomUUID().slice(0, 6)}.${extension.toLowerCase()}`;
}

/** Replaces each pending upload in a value with its final name, and lists those uploads. */
export function resolveUploads<T>(value: T): { value: T; uploads: { url: string; file: string }[] } {
  const uploads: { url: string; file: string }[] = [];
  const text = JSON.stringify(value).replace(UPLOAD, (_, url: string, planned: string) => {
    // Sveltia stores a picture that was added twice only once, so the file name in its path overrides ours.
    const folder = planned.slice(0, planned.lastIndexOf('/'));
    const file = url.startsWith('blob:') ? planned : folder + url.slice(url.lastIndexOf('/'));
    uploads.push({ url, file });
    return toEntryPath(file);
  });
  return { value: JSON.parse(text) as T, uploads };
}
