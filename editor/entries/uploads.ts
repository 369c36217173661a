// Until its entry is saved, an upload stands in the form as "<blob address>#<its name in the repository>".
import slugify from '@sindresorhus/slugify';
import { BRAND_FOLDER } from '@/lib/model/kinds/theme';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';

/** Where uploads go, and what is taken off a file's name to write it in an entry. */
export const DESTINATIONS = {
  photos: { folder: `${PHOTO_FOLDER}uploads`, root: PHOTO_FOLDER },
  documents: { folder: 'public/uploads', root: 'public' },
  brand: { folder: BRAND_FOLDER.slice(0, -1), root: BRAND_FOLDER },
};

/** Cloudflare serves no larger file. */
export const MOST_MEGABYTES = 25;

export type Destination = keyof typeof DESTINATIONS;

const FOLDERS = Object.values(DESTINATIONS).map(({ folder }) => folder);
/** By the time of saving, Sveltia has put a path in place of the blob address. */
const UPLOAD = new RegExp(`(blob:[^\\s"#()]+|/[\\w./-]+)#((?:${FOLDERS.join('|')})/[\\w.-]+)`, 'g');

export function uploadOf(value: string): { url: string; file: string } | undefined {
  const [, url, file] = [...value.matchAll(UPLOAD)][0] ?? [];
  return url && file ? { url, file } : undefined;
}

export function writtenName(file: string): string {
  const { root = '' } = Object.values(DESTINATIONS).find(({ root }) => file.startsWith(root)) ?? {};
  return file.slice(root.length);
}

/** A name that no other file has, so that Sveltia keeps it. */
export function uploadName(stem: string, extension: string): string {
  return `${slugify(stem).slice(0, 40) || 'file'}-${crypto.randomUUID().slice(0, 6)}.${extension.toLowerCase()}`;
}

/** An entry as it will be saved, and the uploads that it names. */
export function settleUploads<T>(value: T): { value: T; uploads: { url: string; file: string }[] } {
  const uploads: { url: string; file: string }[] = [];
  const text = JSON.stringify(value).replace(UPLOAD, (_, url: string, planned: string) => {
    // The same picture, added twice, is stored once, under its first name.
    const file = url.startsWith('blob:') ? planned : planned.replace(/[^/]+$/, url.replace(/.*\//, ''));
    uploads.push({ url, file });
    return writtenName(file);
  });
  return { value: JSON.parse(text) as T, uploads };
}
