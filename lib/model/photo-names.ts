export const PHOTO_FOLDER = 'content/photos/';
/** The folder of the files that theme.json references. */
export const BRAND_FOLDER = 'content/brand/';

const PICTURE_EXTENSION = /\.(jpe?g|jfif|png|webp|avif|hei[cf]|tiff?|gif)$/i;
const NATURAL = new Intl.Collator('tr', { numeric: true });

export function isPicture(name: string): boolean {
  return PICTURE_EXTENSION.test(name);
}

/** Names of one picture or folder have the same key, whatever their case, Unicode form, slashes and extension. */
export function photoKey(name: string): string {
  const bare = name.normalize('NFC').split(/[\\/]/).filter(Boolean).join('/').replace(PICTURE_EXTENSION, '');
  return bare.replace(/[ıİ]/g, 'i').toLowerCase();
}

export function baseName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

export function parentFolder(name: string): string {
  return name.slice(0, Math.max(name.lastIndexOf('/'), 0));
}

/** A snapshot's pictures, by `photoKey`, as their paths below content/photos and in natural order: 2 before 10. */
export function listPictures(files: readonly string[]): Map<string, string> {
  const stem = (name: string): string => name.normalize('NFC').replace(PICTURE_EXTENSION, '');
  const pictures = files
    .filter((file) => file.startsWith(PHOTO_FOLDER) && isPicture(file))
    .map((file) => file.slice(PHOTO_FOLDER.length))
    .sort((a, b) => NATURAL.compare(stem(a), stem(b)));
  return new Map(pictures.map((name) => [photoKey(name), name.normalize('NFC')]));
}

/** The pictures directly in a folder, without those in its subfolders. */
export function picturesIn(pictures: Map<string, string>, folder: string): string[] {
  const wanted = photoKey(folder);
  return [...pictures].flatMap(([key, name]) => (parentFolder(key) === wanted ? name : []));
}
