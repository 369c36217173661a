import type { Album, PhotoEntry } from '@/lib/model/fields';
import { BRAND_FOLDER } from '@/lib/model/kinds/theme';
import { PHOTO_FOLDER, baseName, folderOf, isPicture, photoKey, picturesIn } from '@/lib/model/photo-names';
import { nearest, problem, type KeyPath, type Problem } from '@/lib/model/problems';
import { groupBy, listAt, valueAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import { albumFolder, type ReadContent } from '@/lib/parse/read-content';
import type { Found, Scope } from './scope';

/** Finds the picture that a name was probably meant to be. People often include content/photos in the name. */
export function guessPhoto({ pictures }: ReadContent, name: string): string | undefined {
  const key = photoKey(name).replace(/^(content\/)?photos\//, '');
  return pictures.get(nearest(key, pictures.keys()) ?? '');
}

/** A missing picture is only a warning in an album, which can skip it. Anywhere else it is an error. */
function checkPhotoNames(content: ReadContent, { file, fields }: Entry): Found[] {
  return fields.flatMap(({ field, path, value }) => {
    const name = valueAt(value, ['src']);
    if (field !== 'photo' || typeof name !== 'string' || content.pictures.has(photoKey(name.trim()))) return [];
    const missing = problem('noPhoto', { file, path: [...path, 'src'] }, { name, guess: guessPhoto(content, name) });
    return path.at(-2) === 'photos' ? { warnings: [missing] } : { errors: [missing] };
  });
}

function checkAlbums({ pictures }: ReadContent, entry: Entry, shown: Set<string>): Found[] {
  return entry.fields.flatMap((field) => {
    if (field.field !== 'album') return [];
    const name = albumFolder(entry, field);
    const hasListedPicture = listAt(field.value, ['photos']).some((photo) =>
      pictures.has(photoKey(String(valueAt(photo, ['src'])))),
    );
    const place = { file: entry.file, path: [...field.path, 'folder'] };
    const guess = nearest(name, [...pictures.values()].map(folderOf));
    const leftOut = listAt(field.value, ['leftOut']).map((src) => photoKey(String(src)));
    const inFolder = picturesIn(pictures, name).filter((src) => !leftOut.includes(photoKey(src)));
    const empty = inFolder.length === 0 ? [problem('emptyAlbum', place, { name, guess })] : [];
    // If the folder is misspelt, the listed pictures still show, but pictures added to the real folder never will.
    const isMisspelt = hasListedPicture && guess && valueAt(field.value, ['folder']);
    // An album does not include subfolders, so their pictures would silently be missing.
    const inSubfolders = [...pictures].filter(
      ([key]) => folderOf(key).startsWith(`${photoKey(name)}/`) && !shown.has(key),
    );
    return {
      errors: field.mayBeEmpty || hasListedPicture ? [] : empty,
      warnings: [
        ...(isMisspelt ? empty : []),
        ...inSubfolders.map(([, src]) => problem('subfolder', { file: PHOTO_FOLDER + folderOf(src) }, { above: name })),
      ],
    };
  });
}

/** The pictures that an entry shows, including those that are only in an album's folder. */
function listPhotos({ fields, data }: Entry): { path: KeyPath; photo: PhotoEntry }[] {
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
function checkAltTexts(content: ReadContent, entry: Entry): Problem[] {
  const withoutAlt = listPhotos(entry)
    .map(({ path, photo }) => ({ path, ...photo, languages: content.languages.filter((code) => !photo.alt?.[code]) }))
    .filter(({ src, languages }) => languages.length > 0 && content.pictures.has(photoKey(src)));
  return groupBy(withoutAlt, ({ src, languages }) => folderOf(src) + languages.join()).map((group) => {
    const [{ path, languages }] = group;
    return problem('noAlt', { file: entry.file, path }, { languages, names: group.map(({ src }) => baseName(src)) });
  });
}

/** Checks fields that refer to a file in public/. Letter case matters, as it does on the host. */
function checkPublicFiles({ snapshot }: ReadContent, { file, fields }: Entry): Problem[] {
  const urlPaths = snapshot.files.flatMap((name) =>
    name.startsWith('public/') ? name.slice('public'.length).normalize('NFC') : [],
  );
  return fields.flatMap(({ field, path, value: address }) => {
    if (field !== 'publicFile' || typeof address !== 'string') return [];
    if (!address.startsWith('/') || urlPaths.includes(address)) return [];
    return problem('noPublicFile', { file, path }, { address, guess: nearest(address, urlPaths) });
  });
}

function checkBrandFiles({ snapshot }: ReadContent, { file, fields }: Entry): Problem[] {
  const names = snapshot.files.flatMap((name) =>
    name.startsWith(BRAND_FOLDER) ? name.slice(BRAND_FOLDER.length) : [],
  );
  return fields.flatMap(({ field, path, value: name }) => {
    if (field !== 'brandFile' || typeof name !== 'string' || names.includes(name)) return [];
    return problem('noBrandFile', { file, path }, { name, guess: nearest(name, names) });
  });
}

function checkPhotoFiles({ snapshot }: ReadContent): Found {
  const files = snapshot.files.filter((file) => file.startsWith(PHOTO_FOLDER));
  return {
    errors: groupBy(files.filter(isPicture), photoKey).flatMap(([first, ...duplicates]) =>
      duplicates.map((file) => problem('duplicatePhoto', { file }, { other: baseName(first) })),
    ),
    warnings: files.filter((file) => !isPicture(file)).map((file) => problem('notAPicture', { file })),
  };
}

/** Checks photos, films and brand files by their names alone. scripts/check reads their bytes. */
export function checkMedia({ content }: Scope): Found[] {
  const shown = new Set(content.entries.flatMap(listPhotos).map(({ photo }) => photoKey(photo.src)));
  return [
    checkPhotoFiles(content),
    ...content.entries.flatMap((entry) => [
      ...checkPhotoNames(content, entry),
      ...checkAlbums(content, entry, shown),
      { errors: checkBrandFiles(content, entry) },
      { errors: checkPublicFiles(content, entry), warnings: checkAltTexts(content, entry) },
    ]),
  ];
}
