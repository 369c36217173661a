// An upload's name ends in a hash of the chosen file, so two uploads never clash and the same file is stored once.
import slugify from '@sindresorhus/slugify';
import { baseLanguage } from '@/i18n/locales';
import { baseName } from '@/lib/model/photo-names';

const HASH_BYTES = 5;
const MAX_STEM_LENGTH = 40;
const TIME_STAMP = /^\d{8}-\d{6}-/;

/** slugify writes these as German does, which suits no other language. */
const PLAIN_VOWELS = Object.entries({ ä: 'a', ö: 'o', ü: 'u' });

export async function hashFile(file: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await file.arrayBuffer());
  return [...new Uint8Array(digest, 0, HASH_BYTES)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A file's name without its extension, in the letters of a URL, transliterated as the language does it. */
export function toStem(fileName: string, language: string): string {
  const locale = baseLanguage(language);
  const name = fileName
    .replace(/\.\w+$/, '')
    .normalize('NFC')
    .toLowerCase();
  const slug = slugify(name, { locale, decamelize: false, customReplacements: locale === 'de' ? [] : PLAIN_VOWELS });
  return slug.slice(0, MAX_STEM_LENGTH).replace(/-$/, '') || 'file';
}

/** A repository lists no dates, so a photo's name begins with the time of its upload, in UTC. */
export function toTimeStamp(date: Date): string {
  return date.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
}

/** Sorts photos: the dated uploads, newest first, then older uploads, and then the rest in the order given. */
export function sortNewestFirst(sources: string[]): string[] {
  const uploads = sources.filter((src) => src.startsWith('uploads/'));
  const dated = uploads.filter((src) => TIME_STAMP.test(baseName(src)));
  return [...new Set([...dated.sort().reverse(), ...uploads, ...sources])];
}

/** A file's name without the time and the hash that the editor has added. */
export function toDisplayName(path: string): string {
  return baseName(path)
    .replace(TIME_STAMP, '')
    .replace(/-[\da-f]{10}(?=\.\w+$)/, '');
}
