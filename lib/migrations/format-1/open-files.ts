import { SITE_FILE, type HotelFiles } from '../hotel-files';
import { isObject, takeValue, valueAt } from '../json-values';
import { readJson } from '../read-json';
import { LANGUAGES, at, messagesFile, type Draft } from './draft';

/** The files that keep their names and are rewritten, besides site.json and the messages. */
const REWRITTEN = ['home', 'announcement', 'events', 'venues', 'menu', 'ski', 'team', 'pricing', 'faq', 'blog'];
/** Each key of "pages" in site.json, and the files that it switched off. */
const PAGE_SWITCHES = new Map([
  ['team', ['team']],
  ['pricing', ['pricing', 'faq']],
  ['blog', ['blog']],
  ['menu', ['menu']],
]);
/** The names that format 2 reads and format 1 did not. */
const NEW_FILE_NAMES = [
  /^content\/(navigation|theme|room-features|email|gallery|arrival|summer|licences|measuring)\.json$/,
  /^content\/(other-photos|translations)\.json$/,
  /^content\/(rooms|offers|pages)\/[^/]+\.json$/,
  /^content\/blog\/[^/]+\/index\.[\w-]+\.md$/,
];

/** Format 1 also read UTF-16 without a byte order mark. Its spaces and brackets have a zero byte each. */
export function decodeUnmarkedUtf16(hotel: HotelFiles): HotelFiles {
  const texts = new Map(hotel.texts);
  const undecodable = new Map(hotel.undecodable);
  for (const [file, bytes] of hotel.undecodable) {
    if (bytes.filter((byte) => byte === 0).length <= bytes.length / 20) continue;
    const text = new TextDecoder(bytes.indexOf(0) % 2 === 1 ? 'utf-16le' : 'utf-16be').decode(bytes);
    if (text.includes('\0') || text.includes('\uFFFD')) continue;
    texts.set(file, text.replace(/\r+\n|\r/g, '\n').normalize('NFC'));
    undecodable.delete(file);
  }
  return { texts, undecodable, files: hotel.files };
}

/** A file with a name that format 1 did not read is a spare copy or a note. It must not become an entry. */
export function setAsideUnreadFiles(draft: Draft): void {
  for (const file of [...draft.texts.keys(), ...draft.undecodable.keys()]) {
    if (NEW_FILE_NAMES.some((name) => name.test(file))) draft.rename(file, file.replace('content/', 'content/unused/'));
  }
}

/** Removes "pages" from site.json, and returns the names of the files that it switched off. */
function takePageSwitches(draft: Draft): string[] {
  const pages = takeValue(draft.documents.get(SITE_FILE), ['pages']) ?? {};
  const isValid =
    isObject(pages) &&
    Object.entries(pages).every(([page, isOn]) => PAGE_SWITCHES.has(page) && typeof isOn === 'boolean');
  if (!isValid) {
    const fix = 'Give it only "team", "pricing", "blog" and "menu", each with true or false.';
    draft.report(at('site.pages'), '"pages" has a key or value that it cannot have.', fix);
  }
  return [...PAGE_SWITCHES].flatMap(([page, names]) => (valueAt(pages, [page]) === false ? names : []));
}

function openSwitchedOffFile(draft: Draft, file: string): void {
  if (!draft.hasFile(file)) return;
  // Format 1 did not read this file, so it may be broken. It is then kept under another name.
  if (!readJson(file, draft.texts.get(file) ?? '').value) return draft.rename(file, file.replace('.json', '-off.json'));
  draft.open(file);
  draft.set({ file, path: ['enabled'] }, false);
}

function updateSiteFile(draft: Draft): void {
  const setting = draft.get(at('site.missingTranslations')) ?? 'fail';
  draft.set(at('site.missingTranslations'), setting === 'use-turkish' ? 'use-default' : setting);
  draft.set(at('site.languages'), draft.get(at('site.languages')) ?? LANGUAGES);
  draft.set(at('site.formatVersion'), 2);
}

/** Parses the files that are rewritten, and moves each page's switch from site.json into the page's own file. */
export function openFiles(draft: Draft): void {
  for (const file of [SITE_FILE, at('rooms').file, ...LANGUAGES.map(messagesFile)]) {
    if (!draft.hasFile(file)) draft.diagnostics.push({ file, cause: 'The file is missing.', fix: 'Put it back.' });
    draft.open(file);
  }
  const switchedOff = takePageSwitches(draft);
  for (const name of REWRITTEN) {
    if (switchedOff.includes(name)) openSwitchedOffFile(draft, at(name).file);
    else draft.open(at(name).file);
  }
  updateSiteFile(draft);
}
