import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIST_LIMITS } from '@/lib/model/limits';
import { listFiles } from '../support/files';

type Entry = Record<string, unknown>;

/** The files that contain a list of entries, and that list's key. */
const LIST_KEYS = { 'faq.json': 'questions', 'team.json': 'members', 'venues.json': 'venues' };
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'];

/** Shifts each letter along its alphabet. An exact copy would compress far better than a real entry. */
function scramble(entry: Entry, distance: number): Entry {
  const shift = (letter: string): string => {
    const alphabet = ALPHABETS.find((letters) => letters.includes(letter));
    return alphabet?.[(alphabet.indexOf(letter) + distance) % alphabet.length] ?? letter;
  };
  // Texts with a placeholder, tag or URL would become invalid.
  const isProse = (key: string, value: unknown): value is string =>
    /^(tr|en|de|ru)$/.test(key) && typeof value === 'string' && !/[{</]/.test(value);
  return JSON.parse(JSON.stringify(entry), (key, value) => (isProse(key, value) ? value.replace(/./g, shift) : value));
}

/** Multiplies the entries in a copy of a hotel's content. Room types and offers stop at their limits. */
export function enlarge(contentDir: string, times: number, timesPosts: number): void {
  const inContent = (...parts: string[]): string => path.join(contentDir, ...parts);
  const listFolder = (folder: string): string[] =>
    existsSync(inContent(folder)) ? readdirSync(inContent(folder)) : [];
  const copyNumbers = (count: number): number[] => Array.from({ length: count - 1 }, (_, index) => index + 1);
  function rewrite<Data>(from: string, to: string, change: (data: Data) => object): void {
    if (!existsSync(inContent(from))) return;
    const data = JSON.parse(readFileSync(inContent(from), 'utf8'));
    writeFileSync(inContent(to), JSON.stringify(change(data)));
  }

  for (const name of listFolder('blog')) {
    for (const copy of copyNumbers(timesPosts))
      cpSync(inContent('blog', name), inContent('blog', `copy${copy}-${name}`), { recursive: true });
  }
  for (const [folder, limit] of Object.entries({ ...LIST_LIMITS, pages: Infinity })) {
    const names = listFolder(folder);
    for (const name of names) {
      for (const copy of copyNumbers(Math.min(times, Math.floor(limit / names.length)))) {
        rewrite<Entry>(`${folder}/${name}`, `${folder}/copy${copy}-${name}`, (entry) => ({
          ...scramble(entry, copy),
          order: 100 + copy,
        }));
      }
    }
  }
  for (const [file, key] of Object.entries(LIST_KEYS)) {
    rewrite<Record<string, Entry[]>>(file, file, ({ [key]: list = [], ...rest }) => {
      const more = copyNumbers(times).flatMap((copy) =>
        list.map((entry) => ({ ...scramble(entry, copy), id: `copy${copy}-${entry.id}` })),
      );
      return { ...rest, [key]: [...list, ...more] };
    });
  }
  // The gallery gets the hotel's other photos, which are already encoded.
  rewrite<{ album: { photos: Entry[] } }>('gallery.json', 'gallery.json', ({ album }) => {
    const others = listFiles(inContent('photos')).filter((src) => src.endsWith('.jpg') && !src.startsWith('gallery/'));
    const more = others.map((src, index) => ({
      ...scramble(album.photos[index % album.photos.length] ?? {}, index + 1),
      src,
    }));
    return { album: { ...album, photos: [...album.photos, ...more] } };
  });
}
