import { z } from 'zod';
import { KINDS } from '@/lib/model/kinds';
import { photoKey, picturesIn } from '@/lib/model/photo-names';
import { problem } from '@/lib/model/problems';
import { SITE_FILE, messagesFile, type Snapshot } from '@/lib/model/snapshot';
import { isRecord, listAt, valueAt } from '@/lib/model/values';
import { cleanText } from '@/lib/parse/clean-text';
import { matchFile } from '@/lib/parse/entries';
import { checkValue } from '@/lib/parse/explain';
import { Draft, LANGUAGES, below, take, type Target } from './draft';
import { splitBlog, splitRooms } from './entries';
import { PhotoMover } from './photos';
import { printDocuments } from './print';
import { dropWords, hasWords, moveFields, moveWords, setAsideLeftovers, wordItems } from './words';

export interface MigrationOptions {
  /** Tells the messages that are the product's own, which then leave the hotel's files. Without it, all stay. */
  isReleasedWord?(file: string, key: string, text: unknown): boolean;
}

const SWITCHES = { team: ['team'], pricing: ['pricing', 'faq'], blog: ['blog'], menu: ['menu'] };
const on = z.boolean().optional();
const SITE_KEYS = z.looseObject({
  pages: z.strictObject({ team: on, pricing: on, blog: on, menu: on }).optional(),
  missingTranslations: z.enum(['fail', 'use-turkish']).optional(),
});

/** Each list that stays in its file: where it is, where its words were, and which they are. One word is a name. */
const LISTS: [list: string, namespace: string, fields?: string[]][] = [
  ['home.experiences', 'home.experiences.items', ['name', 'text']],
  ['home.services', 'home.services.items', ['name', 'text']],
  ['home.facilities', 'home.facilities.items', ['name', 'text']],
  ['home.facilityList', 'home.facilities.list'],
  ['home.opportunities', 'home.opportunities.items', ['name', 'text']],
  ['events.kinds', 'events.kinds', ['name', 'text']],
  ['events.hall.layouts', 'events.hall.layouts'],
  ['venues.venues', 'dining.venues', ['name', 'type', 'description', 'subInfo']],
  ['menu.notes', 'menu.notes', ['title', 'text']],
  ['menu.dishes', 'menu.dishes', ['name', 'description']],
  ['ski.lifts', 'ski.lifts', ['name', 'title', 'text']],
  ['team.members', 'team.members', ['role', 'text']],
  ['pricing.plans', 'pricing.plans', ['name', 'text']],
  ['faq.questions', 'faq.questions', ['title', 'text']],
  ['arrival.ways', 'contact.way', ['name', 'text']],
];
const FILES = ['home', 'announcement', 'events', 'venues', 'menu', 'ski', 'team', 'pricing', 'faq', 'blog'];
/** Files that the present format does not read under these names. */
const RENAMED = /^content\/(rooms\.json|photos\/(.*\/)?photos\.json)$/;
const OLD_KINDS = [...FILES, 'site', 'hotel', 'booking', 'snow', 'post', 'sustainability', 'cookie_policy', 'kvkk'];
/** Format 1 read no file of these kinds, so whatever has such a name is something else. check:launch writes one. */
const NEW_KINDS = KINDS.filter(({ name }) => !OLD_KINDS.includes(name) && name !== 'confirmed');
const SKI_PARTS = ['pass', 'rental', 'toboggan', 'halfPipe', 'map'];

/** `at('ski.pass')` is "pass" in content/ski.json. */
function at(dotted: string): Target {
  const [name, ...path] = dotted.split('.');
  return { file: `content/${name}.json`, path };
}

/** Format 1 also opened UTF-16 with no byte-order mark, which shows by the zero halves of its spaces and brackets. */
function withUnmarkedUtf16(snapshot: Snapshot): Snapshot {
  const [texts, undecodable] = [new Map(snapshot.texts), new Map(snapshot.undecodable)];
  for (const [file, bytes] of snapshot.undecodable) {
    if (bytes.filter((byte) => byte === 0).length <= bytes.length / 20) continue;
    const text = new TextDecoder(bytes.indexOf(0) % 2 === 1 ? 'utf-16le' : 'utf-16be').decode(bytes);
    if (text.includes('\0') || text.includes('\uFFFD')) continue;
    texts.set(file, cleanText(text));
    undecodable.delete(file);
  }
  return { ...snapshot, texts, undecodable };
}

/** Keeps a hotel's spare copies and notes from being overwritten, or read as entries. */
function setAsideClaimed(draft: Draft): void {
  for (const [file, text] of [...draft.texts].filter(([name]) => NEW_KINDS.some((kind) => matchFile(kind, name)))) {
    const aside = file.replace('content/', 'content/unused/');
    draft.texts.delete(file);
    draft.texts.set(aside, text);
    draft.origins.push({ to: { file: aside }, from: { file } });
  }
}

/** Opens the files, and moves each page's switch from site.json into the page's own file. */
function openFiles(draft: Draft, undecodable: Map<string, Uint8Array>): void {
  const site = draft.open(SITE_FILE);
  if (site) draft.problems.push(...checkValue(SITE_FILE, site, SITE_KEYS).problems);
  const pages = take(site, ['pages']);
  const off = Object.entries(SWITCHES).flatMap(([page, names]) => (valueAt(pages, [page]) === false ? names : []));
  for (const name of FILES) {
    const { file } = at(name);
    const document = draft.open(file, { quietly: off.includes(name) });
    if (!off.includes(name)) continue;
    if (document) document.enabled = false;
    // Nothing read such a file, so it may be broken. It is then kept under another name.
    const aside = file.replace('.json', '-off.json');
    const [text, bytes] = [draft.texts.get(file), undecodable.get(file)];
    if (text !== undefined && draft.texts.delete(file)) draft.texts.set(aside, text);
    if (bytes && undecodable.delete(file)) undecodable.set(aside, bytes);
    if (!document) draft.origins.push({ to: { file: aside }, from: { file } });
  }
  for (const file of LANGUAGES.map(messagesFile)) draft.open(file);
  for (const file of [at('rooms').file, ...LANGUAGES.map(messagesFile)]) {
    if (!draft.old.texts.has(file) && !undecodable.has(file)) draft.problems.push(problem('missingFile', { file }));
  }
  const shownTexts = listAt(off.includes('blog') ? undefined : draft.get(at('blog')), ['posts']).flatMap((post) =>
    LANGUAGES.map((language) => `content/blog/${String(valueAt(post, ['id']))}/${language}.md`),
  );
  for (const file of undecodable.keys()) {
    if (RENAMED.test(file) || shownTexts.includes(file)) draft.problems.push(problem('notText', { file }));
  }
  if (!site) return;
  const missingTranslations = site.missingTranslations === 'use-turkish' ? 'use-default' : 'fail';
  Object.assign(site, { formatVersion: 2, languages: site.languages ?? LANGUAGES, missingTranslations });
}

function moveAllWords(draft: Draft): void {
  const ways = ['air', 'rail', 'road'].filter((way) => hasWords(draft, `contact.way.${way}`));
  if (ways.length > 0) draft.documents.set(at('arrival').file, { ways });
  for (const [list, namespace, fields] of LISTS) wordItems(draft, at(list), namespace, fields);
  for (const plan of draft.items(at('pricing.plans'))) {
    wordItems(draft, below(plan, 'features'), `pricing.plans.${String(draft.get(below(plan, 'id')))}.features`);
  }
  for (const part of SKI_PARTS.slice(0, 2))
    moveFields(draft, at(`ski.${part}`), `ski.${part}`, ['title', 'text', 'note']);
  for (const part of SKI_PARTS.slice(2, 4)) moveFields(draft, at(`ski.${part}`), `ski.${part}`, ['text']);
  if (!draft.get(at('announcement'))) return;
  for (const field of ['title', 'text', 'warning'])
    moveWords(draft, at(`announcement.${field}`), `announcement.${field}`);
}

function moveAllPhotos(draft: Draft, photos: PhotoMover): void {
  // The blog's banner did not have to exist while the blog was off.
  const banner = draft.get(at('site.pictures.banners.blog'));
  const hasBlog = draft.get(at('blog')) && draft.get(at('blog.enabled')) !== false;
  if (!hasBlog && !photos.pictures.has(photoKey(String(banner))))
    take(draft.get(at('site.pictures')), ['banners', 'blog']);

  for (const group of ['site.pictures', 'site.pictures.banners'].map(at)) {
    const named = draft.get(group);
    for (const key of Object.keys(isRecord(named) ? named : {})) photos.photo(below(group, key));
  }
  const owners = [
    ...['announcement', 'menu', ...SKI_PARTS.map((part) => `ski.${part}`)].map(at),
    ...LISTS.flatMap(([list]) => draft.items(at(list))),
  ];
  for (const owner of owners) photos.photo(below(owner, 'photo'));
  photos.photo(at('menu.notesPhoto'));
  photos.album(at('home'), 'introPhotos');
  for (const venue of draft.items(at('venues.venues'))) photos.album(venue, 'photos');
  if (picturesIn(photos.pictures, 'gallery').length === 0) return;
  draft.documents.set(at('gallery').file, { folder: 'gallery' });
  photos.album(at('gallery'), 'folder');
}

/** Format 1 kept an entry's words in messages/ and its pictures' descriptions in a photos.json beside them. */
export function fromFormat1(snapshot: Snapshot, { isReleasedWord }: MigrationOptions): Snapshot {
  const draft = new Draft(withUnmarkedUtf16(snapshot));
  const undecodable = new Map(draft.old.undecodable);
  setAsideClaimed(draft);
  openFiles(draft, undecodable);
  const photos = new PhotoMover(draft);
  splitRooms(draft, photos);
  splitBlog(draft, photos);
  moveAllWords(draft);
  // Format 1 showed these within other pages, and a site gains no page by being upgraded.
  for (const name of ['arrival', 'faq']) draft.set(at(`${name}.ownPage`), false);
  moveAllPhotos(draft, photos);
  photos.keepOthers(at('other-photos').file);
  if (isReleasedWord) dropWords(draft, isReleasedWord);
  setAsideLeftovers(draft);
  return {
    texts: new Map([...draft.texts, ...printDocuments(draft)]),
    undecodable,
    files: snapshot.files,
    problems: [...snapshot.problems, ...draft.problems],
    origins: draft.origins,
  };
}
