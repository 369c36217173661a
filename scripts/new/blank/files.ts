import { readFileSync } from 'node:fs';
import path from 'node:path';
import currencies from 'country-to-currency';
import { isShipped } from '@/i18n/interface';
import { baseLanguage, type Locale } from '@/i18n/locales';
import { recogniseEngine } from '@/lib/model/engines';
import { PHOTO_FOLDER, photoKey } from '@/lib/model/photo-names';
import { FORMAT_VERSION, messagesFile } from '@/lib/model/snapshot';
import { productPath } from '@/lib/source/product-root';
import { picturesBelow, type Answers } from './answers';

type File = [name: string, contents: string | Buffer];

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function contentFile(name: string, value: object): File {
  return [`content/${name}.json`, json({ $schema: `./schemas/${name}.schema.json`, ...value })];
}

/** The first picture opens the home page, and the others make up the gallery. */
function photoFiles(folder: string): File[] {
  const taken = new Set<string>();
  return (folder ? picturesBelow(folder) : []).map((file, index) => {
    const { name, ext } = path.parse(path.relative(folder, file).replaceAll(path.sep, '-'));
    // Names that differ only in case or ending would be one picture to the site.
    const src = `${index === 0 ? 'hero' : 'gallery'}/${name}`;
    const free = taken.has(photoKey(src + ext)) ? `${src}-${index}${ext}` : src + ext;
    taken.add(photoKey(free));
    return [PHOTO_FOLDER + free, readFileSync(file)];
  });
}

function hotelOf(answers: Answers): object {
  const { name, phone, email, website, street, town, country } = answers;
  return {
    name,
    contact: { phone, email, website: website || undefined },
    address: { street, postalCode: answers['postal-code'] || undefined, town, country },
    timeZone: answers['time-zone'],
    currency: currencies[country as keyof typeof currencies],
  };
}

/** An engine whose links the site does not know is opened at its start page. */
function bookingOf(url: string): object {
  if (!url) return { format: 'request' };
  const engine = recogniseEngine(url.replaceAll('{lang}', 'en'));
  return engine ? { engine, url } : { url, format: 'template', template: '{url}' };
}

/** Where the hotel is, as the line above its name. It holds nothing that a message would read as a placeholder. */
function messagesOf({ town, country }: Answers, language: Locale): File {
  const place = [town, new Intl.DisplayNames([language, 'en'], { type: 'region' }).of(country)].join(', ');
  const label = place.replaceAll("'", '’').replace(/[{}<>]/g, '');
  return [messagesFile(language), json({ home: { hero: { label } } })];
}

/** A language that the product does not have gets the English texts, to be translated. */
function documentsOf(language: Locale): File[] {
  const written = isShipped(language) ? baseLanguage(language) : 'en';
  return ['kvkk', 'cookie_policy'].map((name) => [
    `content/documents/${name}/${language}.md`,
    readFileSync(productPath(`scripts/new/blank/documents/${name}/${written}.md`), 'utf8'),
  ]);
}

/** The hotel's files of a site that says only what the answers say. */
export function blankFiles(answers: Answers): Map<string, string | Buffer> {
  const languages = answers.languages.split(',');
  const photos = photoFiles(answers.photos);
  const pictures = photos[0] && { hero: { src: photos[0][0].slice(PHOTO_FOLDER.length) } };
  const { brand, accent } = answers;
  return new Map([
    contentFile('site', { formatVersion: FORMAT_VERSION, languages, pictures }),
    contentFile('hotel', hotelOf(answers)),
    contentFile('theme', { brand, accent, fonts: { pair: 'classic' }, bannerEdge: 'none', pictureCrop: 'none' }),
    contentFile('booking', bookingOf(answers['booking-url'])),
    contentFile('confirmed', { startedBlank: true }),
    ...languages.flatMap((language) => [messagesOf(answers, language), ...documentsOf(language)]),
    ...photos,
  ]);
}
