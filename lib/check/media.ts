import type { Album, PhotoEntry } from '@/lib/model/fields';
import { BRAND_FOLDER } from '@/lib/model/kinds/theme';
import { PHOTO_FOLDER, folderOf, isPicture, photoKey, picturesIn } from '@/lib/model/photo-names';
import { nearest, problem, type KeyPath, type Problem } from '@/lib/model/problems';
import { groupBy, listAt, valueAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import { albumFolder, type ReadContent } from '@/lib/parse/read-content';
import type { Found, Scope } from './scope';

const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

export function guessPhoto({ pictures }: ReadContent, name: string): string | undefined {
  return pictures.get(nearest(photoKey(name).replace(/^(content\/)?photos\//, ''), pictures.keys()) ?? '');
}

/** A list of pictures does without one that was deleted. A single picture has nothing to stand in for it. */
function checkNames(content: ReadContent, { file, fields }: Entry): Found[] {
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
    const listed = listAt(field.value, ['photos']).some((photo) =>
      pictures.has(photoKey(String(valueAt(photo, ['src'])))),
    );
    const place = { file: entry.file, path: [...field.path, 'folder'] };
    const guess = nearest(name, [...pictures.values()].map(folderOf));
    const leftOut = listAt(field.value, ['leftOut']).map((src) => photoKey(String(src)));
    const dropped = picturesIn(pictures, name).filter((src) => !leftOut.includes(photoKey(src)));
    const empty = dropped.length === 0 ? [problem('emptyAlbum', place, { name, guess })] : [];
    // With a misspelt folder the listed pictures still show, and those that are dropped in never would.
    const isMisspelt = listed && guess && valueAt(field.value, ['folder']);
    // An album dropped whole into the folder would otherwise be missing without a word.
    const hidden = [...pictures].filter(([key]) => folderOf(key).startsWith(`${photoKey(name)}/`) && !shown.has(key));
    return {
      errors: field.mayBeEmpty || listed ? [] : empty,
      warnings: [
        ...(isMisspelt ? empty : []),
        ...hidden.map(([, src]) => problem('subfolder', { file: PHOTO_FOLDER + folderOf(src) }, { above: name })),
      ],
    };
  });
}

/** The pictures that an entry shows, with those that were dropped into its albums. */
function photosOf({ fields, data }: Entry): { path: KeyPath; photo: PhotoEntry }[] {
  if (!data) return [];
  return fields.flatMap(({ field, path, value }) => {
    if (field === 'photo') return { path, photo: value as PhotoEntry };
    if (field !== 'album') return [];
    const listed = listAt(value, ['photos']).map((photo) => photoKey((photo as PhotoEntry).src));
    const dropped = (valueAt(data, path) as Album).photos.filter(({ src }) => !listed.includes(photoKey(src)));
    return dropped.map((photo) => ({ path: [...path, 'photos'], photo }));
  });
}

/** One warning for each folder and set of languages, so that a hundred new photos do not bury the rest. */
function checkAltTexts(content: ReadContent, entry: Entry): Problem[] {
  const lacking = photosOf(entry)
    .map(({ path, photo }) => ({ path, ...photo, languages: content.languages.filter((code) => !photo.alt?.[code]) }))
    .filter(({ src, languages }) => languages.length > 0 && content.pictures.has(photoKey(src)));
  return groupBy(lacking, ({ src, languages }) => folderOf(src) + languages.join()).map((group) => {
    const [{ path, languages }] = group;
    return problem('noAlt', { file: entry.file, path }, { languages, names: group.map(({ src }) => baseName(src)) });
  });
}

/** Letter case counts, as it does on the host. */
function checkPublicFiles({ snapshot }: ReadContent, { file, fields }: Entry): Problem[] {
  const published = snapshot.files.flatMap((name) =>
    name.startsWith('public/') ? name.slice('public'.length).normalize('NFC') : [],
  );
  return fields.flatMap(({ field, path, value: address }) => {
    if (
      field !== 'publicFile' ||
      typeof address !== 'string' ||
      !address.startsWith('/') ||
      published.includes(address)
    )
      return [];
    return problem('noPublicFile', { file, path }, { address, guess: nearest(address, published) });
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
    errors: groupBy(files.filter(isPicture), photoKey).flatMap(([first, ...twins]) =>
      twins.map((file) => problem('twinPhoto', { file }, { other: baseName(first) })),
    ),
    warnings: files.filter((file) => !isPicture(file)).map((file) => problem('notAPicture', { file })),
  };
}

/** All that can be known of photos and films by their names. */
export function checkMedia({ content }: Scope): Found[] {
  const shown = new Set(content.entries.flatMap(photosOf).map(({ photo }) => photoKey(photo.src)));
  return [
    checkPhotoFiles(content),
    ...content.entries.flatMap((entry) => [
      ...checkNames(content, entry),
      ...checkAlbums(content, entry, shown),
      { errors: checkBrandFiles(content, entry) },
      { errors: checkPublicFiles(content, entry), warnings: checkAltTexts(content, entry) },
    ]),
  ];
}
