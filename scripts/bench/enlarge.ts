import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIST_LIMITS } from '@/lib/model/limits';
import { listFiles } from '../support/files';

type Entry = Record<string, unknown>;

const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'];

/** Moves each letter on by so many. A copy with the same words would compress to nothing, as no real entry does. */
function reword(entry: Entry, by: number): Entry {
  const shift = (letter: string): string => {
    const alphabet = ALPHABETS.find((letters) => letters.includes(letter));
    return alphabet?.[(alphabet.indexOf(letter) + by) % alphabet.length] ?? letter;
  };
  const isProse = (key: string, value: unknown): value is string =>
    /^(tr|en|de|ru)$/.test(key) && typeof value === 'string' && !/[{</]/.test(value);
  return JSON.parse(JSON.stringify(entry), (key, value) => (isProse(key, value) ? value.replace(/./g, shift) : value));
}

/** Gives a copy of a hotel's content so many times its entries. Room types and offers stop at their limits. */
export function enlarge(contentDir: string, times: number, timesPosts: number): void {
  const at = (...parts: string[]): string => path.join(contentDir, ...parts);
  const namesIn = (folder: string): string[] => (existsSync(at(folder)) ? readdirSync(at(folder)) : []);
  const copies = (count: number): number[] => Array.from({ length: count - 1 }, (_, index) => index + 1);
  function rewrite<Data>(from: string, to: string, change: (data: Data) => object): void {
    if (existsSync(at(from))) writeFileSync(at(to), JSON.stringify(change(JSON.parse(readFileSync(at(from), 'utf8')))));
  }

  for (const name of namesIn('blog')) {
    for (const copy of copies(timesPosts))
      cpSync(at('blog', name), at('blog', `copy${copy}-${name}`), { recursive: true });
  }
  for (const [folder, limit] of Object.entries({ ...LIST_LIMITS, pages: Infinity })) {
    const names = namesIn(folder);
    for (const name of names) {
      for (const copy of copies(Math.min(times, Math.floor(limit / names.length)))) {
        rewrite<Entry>(`${folder}/${name}`, `${folder}/copy${copy}-${name}`, (entry) => ({
          ...reword(entry, copy),
          order: 100 + copy,
        }));
      }
    }
  }
  for (const [file, key] of Object.entries({
    'faq.json': 'questions',
    'team.json': 'members',
    'venues.json': 'venues',
  })) {
    rewrite<Record<string, Entry[]>>(file, file, ({ [key]: list = [], ...rest }) => {
      const more = copies(times).flatMap((copy) =>
        list.map((entry) => ({ ...reword(entry, copy), id: `copy${copy}-${entry.id}` })),
      );
      return { ...rest, [key]: [...list, ...more] };
    });
  }
  // The hotel's other pictures, which need no encoding.
  rewrite<{ album: { photos: Entry[] } }>('gallery.json', 'gallery.json', ({ album }) => {
    const others = listFiles(at('photos')).filter((src) => src.endsWith('.jpg') && !src.startsWith('gallery/'));
    const more = others.map((src, index) => ({
      ...reword(album.photos[index % album.photos.length] ?? {}, index + 1),
      src,
    }));
    return { album: { ...album, photos: [...album.photos, ...more] } };
  });
}
