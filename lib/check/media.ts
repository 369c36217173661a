import type { Album, PhotoEntry } from '@/lib/model/fields';
import {
  BRAND_FOLDER,
  PHOTO_FOLDER,
  baseName,
  parentFolder,
  isPicture,
  photoKey,
  picturesIn,
} from '@/lib/model/photo-names';
import { findClosestMatch, type FieldPath } from '@/lib/model/diagnostics';
import { groupBy, listAt, valueAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import type { Field } from '@/lib/parse/json-schema';
import { albumFolder, type ReadContent } from '@/lib/parse/read-content';
import type { CheckContext } from './context';

/** Finds the picture that a name was probably meant to be. People often include content/photos in the name. */
export function guessPhoto({ pictures }: ReadContent, name: string): string | undefined {
  const key = photoKey(name).replace(/^(content\/)?photos\//, '');
  return pictures.get(findClosestMatch(key, pictures.keys()) ?? '');
}

/** The URL paths of the files in public/. */
export function listPublicPaths({ snapshot }: ReadContent): string[] {
  const files = snapshot.files.filter((file) => file.startsWith('public/'));
  return files.map((file) => file.slice('public'.length).normalize('NFC'));
}

/** A missing picture is only a warning in an album, which can skip it. Anywhere else it is an error. */
function checkPhotoName({ content, error, warn }: CheckContext, { file }: Entry, { path, value }: Field): void {
  const name = valueAt(value, ['src']);
  if (typeof name !== 'string' || content.pictures.has(photoKey(name.trim()))) return;
  const report = path.at(-2) === 'photos' ? warn : error;
  report('noPhoto', { file, path: [...path, 'src'] }, { name, guess: guessPhoto(content, name) });
}

function checkAlbum(context: CheckContext, entry: Entry, field: Field & { field: 'album' }, shown: Set<string>): void {
  const { pictures } = context.content;
  const name = albumFolder(entry, field);
  const leftOut = listAt(field.value, ['leftOut']).map((src) => photoKey(String(src)));
  const isEmpty = picturesIn(pictures, name).every((src) => leftOut.includes(photoKey(src)));
  if (isEmpty) {
    const listed = listAt(field.value, ['photos']).map((photo) => photoKey(String(valueAt(photo, ['src']))));
    const hasListedPicture = listed.some((key) => pictures.has(key));
    const place = { file: entry.file, path: [...field.path, 'folder'] };
    const guess = findClosestMatch(name, [...pictures.values()].map(parentFolder));
    if (!hasListedPicture && !field.mayBeEmpty) context.error('emptyAlbum', place, { name, guess });
    // If the folder is misspelt, the listed pictures still show, but pictures added to the real folder never will.
    if (hasListedPicture && guess && valueAt(field.value, ['folder']))
      context.warn('emptyAlbum', place, { name, guess });
  }
  // An album does not include subfolders, so their pictures would silently be missing.
  for (const [key, src] of pictures) {
    const isMissed = parentFolder(key).startsWith(`${photoKey(name)}/`) && !shown.has(key);
    if (isMissed) context.warn('subfolder', { file: PHOTO_FOLDER + parentFolder(src) }, { above: name });
  }
}

/** The pictures that an entry shows, including those that are only in an album's folder. */
function listPhotos({ fields, data }: Entry): { path: FieldPath; photo: PhotoEntry }[] {
  if (!data) return [];
  return fields.flatMap(({ field, path, value }) => {
    if (field === 'photo') return { path, photo: value as PhotoEntry };
    if (field !== 'album') return [];
    const listed = listAt(value, ['photos']).map((photo) => photoKey((photo as PhotoEntry).src));
    const unlisted = (valueAt(data, path) as Album).photos.filter(({ src }) => !listed.includes(photoKey(src)));
    return unlisted.map((photo) => ({ path: [...path, 'photos'], photo }));
  });
}

/** One warning for each folder and set of languages, so that a hundred new photos do not bury the rest. */
function checkAltTexts({ content, warn }: CheckContext, entry: Entry): void {
  const withoutAlt = listPhotos(entry)
    .map(({ path, photo }) => ({ path, ...photo, languages: content.languages.filter((code) => !photo.alt?.[code]) }))
    .filter(({ src, languages }) => languages.length > 0 && content.pictures.has(photoKey(src)));
  for (const group of groupBy(withoutAlt, ({ src, languages }) => parentFolder(src) + languages.join())) {
    const [{ path, languages }] = group;
    warn('noAlt', { file: entry.file, path }, { languages, names: group.map(({ src }) => baseName(src)) });
  }
}

/** Checks a field that refers to a file in public/. Letter case matters, as it does on the host. */
function checkPublicFile({ content, error }: CheckContext, { file }: Entry, { path, value: url }: Field): void {
  const urlPaths = listPublicPaths(content);
  if (typeof url !== 'string' || !url.startsWith('/') || urlPaths.includes(url)) return;
  error('noPublicFile', { file, path }, { address: url, guess: findClosestMatch(url, urlPaths) });
}

function checkBrandFile({ content, error }: CheckContext, { file }: Entry, { path, value: name }: Field): void {
  const brandFiles = content.snapshot.files.filter((other) => other.startsWith(BRAND_FOLDER));
  const names = brandFiles.map((other) => other.slice(BRAND_FOLDER.length));
  if (typeof name !== 'string' || names.includes(name)) return;
  error('noBrandFile', { file, path }, { name, guess: findClosestMatch(name, names) });
}

function checkPhotoFiles({ content, error, warn }: CheckContext): void {
  const files = content.snapshot.files.filter((file) => file.startsWith(PHOTO_FOLDER));
  for (const [first, ...duplicates] of groupBy(files.filter(isPicture), photoKey)) {
    for (const file of duplicates) error('duplicatePhoto', { file }, { other: baseName(first) });
  }
  for (const file of files.filter((name) => !isPicture(name))) warn('notAPicture', { file });
}

/** Checks photos, films and brand files by their names alone. scripts/check reads their bytes. */
export function checkMedia(context: CheckContext): void {
  const { entries } = context.content;
  const shown = new Set(entries.flatMap(listPhotos).map(({ photo }) => photoKey(photo.src)));
  checkPhotoFiles(context);
  for (const entry of entries) {
    for (const field of entry.fields) {
      if (field.field === 'photo') checkPhotoName(context, entry, field);
      if (field.field === 'album') checkAlbum(context, entry, field, shown);
      if (field.field === 'brandFile') checkBrandFile(context, entry, field);
      if (field.field === 'publicFile') checkPublicFile(context, entry, field);
    }
    checkAltTexts(context, entry);
  }
}
