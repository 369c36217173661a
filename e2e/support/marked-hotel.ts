// Marks every text and file of a copy of the resort, then switches off or postdates a random part of it.
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import sharp from 'sharp';
import { addDays } from '@/lib/format/days';
import type { Album } from '@/lib/model/fields';
import { photoKey } from '@/lib/model/photo-names';
import { listLeaves, valueAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import { toJsonSchema } from '@/lib/parse/json-schema';
import { readContent, type ReadContent } from '@/lib/parse/read-content';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { inAllLanguages, type editorOf } from './scratch-site';
import { SITE_DATE } from './sites';

type Site = ReturnType<typeof editorOf>;

export interface MarkedEntry {
  /** Such as "content/offers/march-sun.json". */
  file: string;
  /** A word that stands in each of its texts and files, and nowhere else. */
  mark: string;
  /** Its own page, such as "offers/march-sun". */
  path?: string;
  /** Paths below public/. */
  files: string[];
  /** By `photoKey`. */
  photos: string[];
  published: boolean;
  /** The day that it waits for. */
  waitsFor?: string;
}

const markOf = (name: string) => `zq${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
const isMarkdown = ({ contentType }: Entry) => contentType.file.includes('{lang}');

/** What the resort lacks. The licence's mark is that of its entry. */
function addLicence(site: Site): void {
  const words = inAllLanguages('Fire');
  const licence = { id: 'fire', name: words, issuer: words, document: '/documents/fire.pdf' };
  site.write('content/licences.json', JSON.stringify({ licences: [licence] }));
  site.write('public/documents/fire.pdf', `%PDF ${markOf('content/licences.json')}`);
}

function markTexts(site: Site, entry: Entry, mark: string): void {
  for (const { file } of entry.texts.values()) {
    site.replace(file, /^title: .*/m, `title: Title ${mark}`);
    site.write(file, `${site.read(file)}\n\n${mark}\n`);
  }
  if (isMarkdown(entry)) return;
  const data = JSON.parse(site.read(entry.file));
  for (const { field, path } of entry.fields) {
    if (field !== 'localizedText' && field !== 'plainLocalizedText') continue;
    const words = valueAt(data, path);
    for (const language of Object.keys(words)) words[language] &&= `${words[language]} ${mark}`;
  }
  if (entry.contentType.name === 'offer') data.promoCode = mark;
  site.write(entry.file, JSON.stringify(data, null, 2));
}

/** The page copy of a kind with one file stands and falls with that file. */
function markCopy(site: Site, { contentType, id }: Entry, mark: string, languages: string[]): void {
  for (const file of id ? [] : languages.map((language) => `messages/${language}.json`)) {
    for (const { path, value } of listLeaves(JSON.parse(site.read(file)))) {
      if (contentType.copy?.includes(path.join('.'))) site.set(file, path.join('.'), `${value} ${mark}`);
    }
  }
}

/** Gives each post and page an upload and a file elsewhere in public/. */
function attachFiles(site: Site, entry: Entry, mark: string): string[] {
  if (entry.contentType.name === 'licences') return ['documents/fire.pdf'];
  if (!['post', 'page'].includes(entry.contentType.name)) return [];
  const files = [`uploads/${mark}.pdf`, `documents/${mark}.pdf`];
  for (const file of files) site.write(`public/${file}`, `%PDF ${mark}`);
  if (isMarkdown(entry)) {
    site.write(entry.file, `${site.read(entry.file)}\n${files.map((file) => `[PDF](/${file})`).join(' ')}\n`);
  } else {
    const documents = files.map((file) => ({ name: inAllLanguages('PDF'), file: `/${file}` }));
    const { blocks } = JSON.parse(site.read(entry.file));
    site.set(entry.file, 'blocks', [...blocks, { type: 'documents', id: 'marked', documents }]);
  }
  return files;
}

function photosOf({ fields, data, texts }: Entry): string[] {
  const named = fields.flatMap(({ field, path, value }) => {
    if (field === 'album') return (valueAt(data, path) as Album).photos.map(({ src }) => src);
    return field === 'photo' ? String(valueAt(value, ['src'])) : [];
  });
  const inTexts = [...texts.values()].flatMap(({ body }) =>
    [...body.matchAll(/!\[.*?\]\((.*?)\)/g)].map(([, src]) => src),
  );
  return [...new Set([...named, ...inTexts].map(photoKey))];
}

function switchOff(site: Site, entry: Entry): void {
  if (isMarkdown(entry)) site.replace(entry.file, /^date:/m, 'enabled: false\ndate:');
  else site.set(entry.file, 'enabled', false);
}

const SET_FIRST_DAY: Record<string, (site: Site, file: string, day: string) => void> = {
  post: (site, file, day) => site.replace(file, /^date: .*/m, `date: ${day}`),
  announcement: (site, file, day) => site.set(file, 'from', day),
  summer(site, file, day) {
    for (const end of ['from', 'until']) site.set(file, end, day.slice('YYYY-'.length));
  },
  offer(site, file, day) {
    site.set(file, 'stay', undefined);
    site.set(file, 'shown', { from: day });
  },
};

/** The check refuses a reference to what is switched off, so a hotel would remove these too. */
function dropReferences(site: Site, { entries, snapshot }: ReadContent): void {
  for (const { contentType, file } of entries) if (contentType.name === 'offer') site.set(file, 'rooms', []);
  for (const [file, text] of snapshot.texts)
    if (text.includes('{hallCapacity}')) site.replace(file, /\{hallCapacity\}/g, '80');
}

/** `site` contains the resort's content/ and messages/. The same seed hides the same part. */
export function markHotel(site: Site, seed: number): MarkedEntry[] {
  addLicence(site);
  const content = readContent(readSnapshot({ contentDir: site.at('content'), messagesDir: site.at('messages') }));
  const { entries, languages } = content;
  const optional = entries.filter(({ contentType }) => toJsonSchema(contentType.schema).properties?.enabled);
  const fate = fc.record({ off: fc.constantFrom(true, false, false), inDays: fc.constantFrom(0, 1, 2, 90) });
  const fates = fc.sample(fc.noBias(fate), { seed, numRuns: optional.length });
  dropReferences(site, content);
  const isOff = (entry?: Entry): boolean => fates[optional.indexOf(entry)]?.off ?? false;

  return entries.flatMap((entry) => {
    // A kind with defaults has an entry even without a file.
    if (!isMarkdown(entry) && Object.keys(entry.written).length === 0) return [];
    const mark = markOf(entry.file);
    markTexts(site, entry, mark);
    markCopy(site, entry, mark, languages);
    const files = attachFiles(site, entry, mark);

    const inDays = SET_FIRST_DAY[entry.contentType.name] ? fates[optional.indexOf(entry)].inDays : 0;
    if (inDays > 0) SET_FIRST_DAY[entry.contentType.name](site, entry.file, addDays(SITE_DATE, inDays));
    if (isOff(entry)) switchOff(site, entry);
    const off = isOff(entry) || isOff(entries.find(({ contentType }) => contentType.name === entry.contentType.partOf));
    const page = Object.values(entry.contentType.pages ?? {}).find(({ path }) => path.includes('{id}'));
    return {
      file: entry.file,
      mark,
      path: page?.path.replace('{id}', entry.id),
      files,
      photos: photosOf(entry),
      published: !off && inDays <= 1,
      waitsFor: !off && inDays > 1 ? addDays(SITE_DATE, inDays) : undefined,
    };
  });
}

/** Makes a photo a small picture that no other is, so that the hash in its published names is its mark. */
export async function markPhoto(site: Site, src: string): Promise<void> {
  const picture = sharp({ create: { width: 96, height: 64, channels: 3, background: '#468' } });
  site.write(
    `content/photos/${src}`,
    await picture
      .withExif({ IFD0: { ImageDescription: markOf(src) } })
      .jpeg()
      .toBuffer(),
  );
}
