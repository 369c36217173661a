// The editor's collections: one for each content type, and one for the texts in messages/.
import type { ContentType } from '@/lib/model/content-type';
import { CONTENT_TYPES } from '@/lib/model/content-types';
import { messagesFile } from '@/lib/model/snapshot';
import { getEntryFile, matchFile } from '@/lib/parse/entries';
import type { EditorSetup } from '../setup';
import { jsonFormat, markdownFormat, messagesFormat, type Format } from './formats';

export interface Collection {
  name: string;
  /** Undefined for messages/. */
  contentType?: ContentType;
  format: Format;
  /** Whether it has many entries, each with an id. */
  many: boolean;
  /** Whether each language has a file of its own. */
  byLanguage: boolean;
  file(id: string, language: string): string;
  match(file: string): { id?: string; lang?: string } | undefined;
}

/** Content types that only commands write. */
const NO_FORM = ['translations'];

export const COLLECTIONS: Collection[] = [
  ...CONTENT_TYPES.filter(({ name }) => !NO_FORM.includes(name)).map((contentType): Collection => ({
    name: contentType.name,
    contentType,
    format: contentType.file.endsWith('.md') ? markdownFormat : jsonFormat,
    many: contentType.file.includes('{id}'),
    byLanguage: contentType.file.includes('{lang}'),
    file: (id, language) => getEntryFile(contentType, id, language),
    match: (file) => matchFile(contentType, file),
  })),
  {
    name: 'copy',
    format: messagesFormat,
    many: false,
    byLanguage: true,
    file: (_, language) => messagesFile(language),
    match: (file) => /^messages\/(?<lang>[\w-]+)\.json$/.exec(file)?.groups,
  },
];

export function getCollection(name: string): Collection {
  return COLLECTIONS.find((collection) => collection.name === name) as Collection;
}

/** The menu's groups, with daily tasks first. An unlisted collection joins "content". */
const MENU = {
  daily: ['snow', 'announcement', 'menu'],
  lists: ['offer', 'room', 'rates', 'post', 'page'],
  content: [
    'copy',
    'home',
    'gallery',
    'venues',
    'ski',
    'mountain',
    'events',
    'pricing',
    'faq',
    'arrival',
    'team',
    'summer',
  ],
  legal: ['legal-notice', 'kvkk', 'cookie_policy', 'sustainability', 'licences'],
  settings: ['hotel', 'booking', 'email', 'site', 'theme', 'navigation', 'synonyms', 'measuring', 'confirmed'],
};

const unlisted = COLLECTIONS.filter(({ name }) => !Object.values(MENU).flat().includes(name));

export function buildMenu(): EditorSetup['menu'] {
  return Object.entries(MENU).map(([group, members]) => {
    const collections = [...members.map(getCollection), ...(group === 'content' ? unlisted : [])];
    return { name: group, items: collections.map(({ name, many }) => ({ name, many })) };
  });
}
