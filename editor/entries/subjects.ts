// The editor's collections: one for each content type, and one for the texts in messages/.
import type { Kind } from '@/lib/model/kind';
import { KINDS } from '@/lib/model/kinds';
import { messagesFile } from '@/lib/model/snapshot';
import { fileOf, matchFile } from '@/lib/parse/entries';
import { jsonFormat, markdownFormat, messagesFormat, type Format } from './formats';

export interface Subject {
  name: string;
  /** Undefined for messages/. */
  kind?: Kind;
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

export const SUBJECTS: Subject[] = [
  ...KINDS.filter(({ name }) => !NO_FORM.includes(name)).map((kind): Subject => ({
    name: kind.name,
    kind,
    format: kind.file.endsWith('.md') ? markdownFormat : jsonFormat,
    many: kind.file.includes('{id}'),
    byLanguage: kind.file.includes('{lang}'),
    file: (id, language) => fileOf(kind, id, language),
    match: (file) => matchFile(kind, file),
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

export function subjectNamed(name: string): Subject {
  return SUBJECTS.find((subject) => subject.name === name) as Subject;
}

/** The menu's groups, with daily tasks first. An unlisted collection joins "content", unless it has many entries. */
const MENU = {
  daily: ['snow', 'announcement', 'menu'],
  offer: ['offer'],
  room: ['room'],
  post: ['post'],
  page: ['page'],
  content: ['copy', 'home', 'gallery', 'venues', 'ski', 'events', 'pricing', 'faq', 'arrival', 'team', 'summer'],
  legal: ['kvkk', 'cookie_policy', 'sustainability', 'licences'],
  settings: ['hotel', 'booking', 'email', 'site', 'theme', 'navigation', 'measuring', 'confirmed'],
};

const unlisted = SUBJECTS.filter(({ name }) => !Object.values(MENU).flat().includes(name));

export const GROUPS: [name: string, subjects: Subject[]][] = [
  ...Object.entries(MENU).map(([name, members]): [string, Subject[]] => [
    name,
    [...members.map(subjectNamed), ...unlisted.filter(({ many }) => name === 'content' && !many)],
  ]),
  ...unlisted.filter(({ many }) => many).map((subject): [string, Subject[]] => [subject.name, [subject]]),
];
