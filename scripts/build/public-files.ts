// Decides which files in public/ are deployed.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { HOST_FILE_NAMES } from '@/lib/hosts';
import { isListedIn } from '@/lib/model/blocks';
import { listLeaves, startsWithAny, valueAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import { parseJson } from '@/lib/parse/json-source';
import { linkedFiles } from '@/lib/parse/linked-files';
import type { ReadContent } from '@/lib/parse/read-content';
import { isSampleFilm } from '../check/sample-files';
import { LINKING_FILE, findLinks, findMentionedFiles, findUrlPaths } from './file-links';
import { PUBLIC_DIR, listPublicFiles } from './public-folder';

/** Paths are relative to public/, and spelled as on the disk. */
export interface PublicFiles {
  /** Uploads and files of content entries that a published page uses. Their location metadata is removed. */
  used: string[];
  /** The hotel's other files, which are deployed unchanged. */
  asIs: string[];
  /** Uploads, files of content entries and the sample video that no published page uses. */
  leftOut: string[];
}

const UPLOADS = 'uploads/';
/** Files that operating systems, git or an earlier export leave behind. */
const JUNK = /(^|\/)(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|__MACOSX|@eaDir|\.git(keep|ignore)|\.build-files)(\/|$)/i;
/** Any page may show these, so they are deployed even if an unpublished entry references them. */
const BRAND_FILES = ['logo.svg', 'icon.svg'];

const MARKDOWN_ESCAPE = /\\(?=[\W_])/g;

const nfc = (file: string): string => file.normalize('NFC');

/** Returns an entry's values, except for translations into languages that the site does not have. */
function listValues({ languages }: ReadContent, { data, fields }: Entry): string[] {
  const localizedFields = fields.filter(({ field }) => field === 'localizedText' || field === 'plainLocalizedText');
  const isLocalized = startsWithAny(localizedFields.map((field) => field.path));
  return listLeaves(data)
    .filter((leaf) => !isLocalized(leaf.path) || languages.includes(String(leaf.path.at(-1))))
    .map(({ value }) => String(value).replace(MARKDOWN_ESCAPE, ''));
}

/** Returns the texts in messages/ that the pages of these entries show. */
function listMessages({ languages, snapshot, entries }: ReadContent): string[] {
  const keys = entries.flatMap(({ contentType }) => contentType.copy ?? []);
  return languages.flatMap((language) => {
    const file = `messages/${language}.json`;
    const { value } = parseJson(file, snapshot.texts.get(file) ?? '{}');
    return keys.map((key) => String(valueAt(value, key.split('.'))));
  });
}

/** Returns the files that an entry references. With `languages`, it skips downloads that no such language lists. */
function listReferencedFiles(content: ReadContent, entry: Entry, languages?: string[]): string[] {
  const fileFields = entry.fields.filter(
    ({ field, path: keys }) =>
      field === 'publicFile' && (languages?.some((language) => isListedIn(language, entry.written, keys)) ?? true),
  );
  return [
    ...fileFields.map(({ value }) => String(value).trim().replace(/^\//, '')),
    ...linkedFiles(content, entry).map((file) => file.slice('public/'.length)),
    ...listValues(content, entry).flatMap(findUrlPaths),
  ].map(nfc);
}

/** A disabled entry is not validated, so any of its values may be a file path, in any spelling. */
function listUnvalidatedTexts({ withheld }: ReadContent): string[] {
  return withheld.flatMap(({ entry }) => [
    ...listLeaves(entry.written).map(({ value }) => String(value)),
    ...[...entry.texts.values()].map(({ body }) => body),
  ]);
}

function readLinks(dir: string, file: string): string[] {
  return findLinks(file, readFileSync(path.join(dir, file), 'utf8'));
}

/** `all` is the hotel's whole content, and `published` the part of it that the site is made from. */
export function planPublicFiles(all: ReadContent, published: ReadContent, dir: string = PUBLIC_DIR): PublicFiles {
  const files = listPublicFiles(dir).filter((file) => !JUNK.test(file));
  const everyEntry = [...all.entries, ...all.withheld.map(({ entry }) => entry)];
  const referenced = new Set([
    ...everyEntry.flatMap((entry) => listReferencedFiles(all, entry)),
    ...findMentionedFiles(files, listUnvalidatedTexts(all)).map(nfc),
  ]);
  const isEntryFile = (file: string): boolean =>
    !BRAND_FILES.includes(file) &&
    (file.startsWith(UPLOADS) || referenced.has(nfc(file)) || isSampleFilm(path.join(dir, file)));
  const entryFiles = files.filter(isEntryFile);
  const ownFiles = files.filter((file) => !entryFiles.includes(file));

  const used = new Set([
    ...published.entries.flatMap((entry) => listReferencedFiles(published, entry, published.languages)),
    ...listMessages(published).flatMap(findUrlPaths),
    ...ownFiles.filter((file) => LINKING_FILE.test(file)).flatMap((file) => readLinks(dir, file)),
  ]);
  // Iterating a Set also visits items added on the way, so this follows links from file to file.
  for (const name of used) {
    const page = LINKING_FILE.test(name) && entryFiles.find((file) => nfc(file) === name);
    if (page) for (const link of readLinks(dir, page)) used.add(link);
  }
  return {
    used: entryFiles.filter((file) => used.has(nfc(file))),
    // host-files.ts merges the hotel's host files with the generated ones.
    asIs: ownFiles.filter((file) => !HOST_FILE_NAMES.some((name) => name === file)),
    leftOut: entryFiles.filter((file) => !used.has(nfc(file))),
  };
}
