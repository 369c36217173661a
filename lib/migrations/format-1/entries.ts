// Gives each room and each post a file of its own.
import { stringify } from 'yaml';
import { isObject, takeValue, valueAt, type JsonObject } from '../json-values';
import { notTextDiagnostic } from '../migration-error';
import { ID_PATTERN, LANGUAGES, at, below, type Draft, type Location } from './draft';
import { moveMessage, moveMetaMessages, moveNamesToList } from './messages';
import type { PhotoMover } from './photos';

/** While the blog was off, a post could have any id. An id that matches this can still name the post's folder. */
const FOLDER_NAME = /^[\p{L}\p{N}_-]([\p{L}\p{N} ._-]*[\p{L}\p{N}_-])?$/u;
const POST_FILE = /^content\/blog\/([^/]+)\/(tr|en|de|ru)\.md$/;
/** The start of a post: an optional sample mark with a note in it, and then the title. */
const POST_OPENING = /^(?<mark>\s*<!--\s*sample\b(?<note>(?:(?!-->)[^])*)-->)?\s*# +(?<title>.*[^#\s])[ \t]*\n+/i;

interface Entry {
  id: string;
  fields: JsonObject;
  from: Location;
}

/** Removes a list from its file, and returns the items whose ids can name a file. */
function takeEntries(draft: Draft, file: string, key: string): Entry[] {
  const isSwitchedOff = draft.get({ file, path: ['enabled'] }) === false;
  const idPattern = isSwitchedOff ? FOLDER_NAME : ID_PATTERN;
  const items = [takeValue(draft.documents.get(file), [key]) ?? []].flat();
  const entries: Entry[] = [];
  const unusable: unknown[] = [];
  for (const [index, item] of items.entries()) {
    const from = { file, path: [key, index] };
    const { id, ...fields } = isObject(item) ? item : { id: undefined };
    const isTaken = entries.some((entry) => entry.id.toLowerCase() === String(id).toLowerCase());
    if (typeof id === 'string' && idPattern.test(id) && !isTaken) {
      entries.push({ id, fields, from });
    } else if (isSwitchedOff) {
      unusable.push(item);
    } else {
      const cause = `This item of "${key}" has no "id" that can name its file.`;
      draft.report(below(from, 'id'), cause, 'Give it an id of its own, made of letters, digits, "-" and "_".');
    }
  }
  if (unusable.length > 0) draft.create(file.replace('content/', `content/unused/${key}-of-`), { [key]: unusable });
  return entries;
}

function listValues(entries: Entry[], ...keys: string[]): unknown[] {
  return entries.flatMap(({ fields }) => keys.flatMap((key) => fields[key]));
}

/** What is left of rooms.json becomes room-features.json, with the names of the views and amenities. */
function createRoomFeatures(draft: Draft, remainder: JsonObject, rooms: Entry[]): void {
  const features = at('room-features');
  const countsAs = takeValue(remainder, ['countsAs']);
  draft.documents.delete(at('rooms').file);
  draft.create(features.file, remainder);
  draft.moves.push({ from: at('rooms'), to: features });
  moveNamesToList(draft, below(features, 'views'), 'rooms.views', listValues(rooms, 'view'));
  moveNamesToList(draft, below(features, 'amenities'), 'rooms.amenities', listValues(rooms, 'amenities', 'highlights'));

  const amenities = draft.items(below(features, 'amenities'));
  const ids = amenities.map((amenity) => draft.get(below(amenity, 'id')));
  for (const amenity of amenities) {
    const id = String(draft.get(below(amenity, 'id')));
    const otherId = valueAt(countsAs, [id]);
    // Format 1 ignored a "countsAs" that named no amenity, and format 2 would reject it.
    if (!ids.includes(otherId)) continue;
    draft.set(below(amenity, 'countsAs'), otherId);
    draft.moves.push({ from: below(at('rooms.countsAs'), id), to: below(amenity, 'countsAs') });
  }
}

export function splitRooms(draft: Draft, photos: PhotoMover): void {
  const document = draft.documents.get(at('rooms').file);
  if (!document) return;
  const rooms = takeEntries(draft, at('rooms').file, 'rooms');
  for (const [index, { id, fields, from }] of rooms.entries()) {
    const room = { file: `content/rooms/${id}.json`, path: [] };
    draft.create(room.file, { sample: document.sample, order: index + 1, ...fields });
    draft.moves.push({ from, to: room });
    for (const field of ['name', 'summary', 'description']) {
      moveMessage(draft, below(room, field), `rooms.types.${id}.${field}`);
    }
    photos.convertAlbum(room, 'photos');
    moveMetaMessages(draft, room, id);
  }
  createRoomFeatures(draft, document, rooms);
}

/** Renames a post's texts and gives them front matter. The first text also gets the fields that all languages share. */
function convertPostTexts(draft: Draft, id: string, sharedFields: JsonObject): void {
  const oldName = (language: string): string => `content/blog/${id}/${language}.md`;
  const languages = LANGUAGES.filter((language) => draft.texts.has(oldName(language)));
  // A post that has no text yet still needs a file for its fields.
  if (languages.length === 0) languages.push('tr');
  for (const language of languages) {
    const text = draft.texts.get(oldName(language)) ?? '';
    const opening = POST_OPENING.exec(text);
    const { mark, note = '', title } = opening?.groups ?? {};
    const fields = { title, sample: mark ? true : undefined, ...(language === languages[0] && sharedFields) };
    const noteText = note.replace(/^[\s:]+/, '').trimEnd();
    const comment = noteText && `<!-- Note: ${noteText} -->\n\n`;
    const body = text.slice(opening?.[0].length);
    draft.texts.delete(oldName(language));
    draft.texts.set(
      `content/blog/${id}/index.${language}.md`,
      `---\n${stringify(fields, { lineWidth: 0 })}---\n\n${comment}${body}`,
    );
  }
}

/** A post's fields in format 2. They are converted in a temporary document, since they end up in front matter. */
function convertPostFields(draft: Draft, photos: PhotoMover, { id, fields, from }: Entry): JsonObject {
  const post = { file: `content/blog/${id}`, path: [] };
  // The blog's switch tells the PhotoMover whether the post's picture is shown.
  const converted = { ...fields, enabled: draft.get(at('blog.enabled')) };
  draft.documents.set(post.file, converted);
  draft.moves.push({ from, to: post });
  if (fields.title !== undefined) {
    draft.report(below(from, 'title'), 'A post’s title is the heading of its text.', 'Delete "title" here.');
  }
  photos.convertPhoto(below(post, 'photo'));
  moveMetaMessages(draft, post, id);
  draft.documents.delete(post.file);
  return { ...converted, enabled: fields.enabled };
}

export function splitBlog(draft: Draft, photos: PhotoMover): void {
  const blog = at('blog');
  const posts = takeEntries(draft, blog.file, 'posts');
  for (const [index, post] of posts.entries()) {
    const sharesDate = posts.some((other) => other !== post && other.fields.date === post.fields.date);
    const order = sharesDate ? index + 1 : undefined;
    convertPostTexts(draft, post.id, { order, ...convertPostFields(draft, photos, post) });
  }
  // A post that was taken off the list kept its texts.
  const unlistedIds = new Set([...draft.texts.keys()].flatMap((file) => POST_FILE.exec(file)?.[1] ?? []));
  for (const id of unlistedIds) convertPostTexts(draft, id, { enabled: false });
  if (!draft.get(blog)) return;

  const shownIds = draft.get(below(blog, 'enabled')) === false ? [] : posts.map(({ id }) => id);
  for (const file of draft.undecodable.keys()) {
    if (shownIds.includes(POST_FILE.exec(file)?.[1] ?? '')) draft.diagnostics.push(notTextDiagnostic(file));
  }
  moveNamesToList(draft, below(blog, 'categories'), 'blog.categories', listValues(posts, 'category'));
  moveNamesToList(draft, below(blog, 'tags'), 'blog.tags', listValues(posts, 'tags'));
}
