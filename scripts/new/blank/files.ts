import { readFileSync } from 'node:fs';
import path from 'node:path';
import currencies from 'country-to-currency';
import { hasBuiltInMessages } from '@/i18n/interface';
import { baseLanguage, type Locale } from '@/i18n/locales';
import { DEFAULT_HOME_BLOCKS } from '@/lib/model/content-types/home';
import { recogniseEngine } from '@/lib/model/engines';
import { PHOTO_FOLDER, photoKey } from '@/lib/model/photo-names';
import { FORMAT_VERSION, messagesFile } from '@/lib/model/snapshot';
import { productPath } from '@/lib/source/product-root';
import { findPictures, type Answers } from './answers';
import { buildLegalNotice, type LegalAnswers } from './legal-notice';

type File = [name: string, contents: string | Buffer];

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function contentFile(name: string, value: object): File {
  return [`content/${name}.json`, json({ $schema: `./schemas/${name}.schema.json`, ...value })];
}

/** The first picture becomes the home page's hero image, and the others make up the gallery. */
function photoFiles(folder: string): File[] {
  const taken = new Set<string>();
  return (folder ? findPictures(folder) : []).map((file, index) => {
    const { name, ext } = path.parse(path.relative(folder, file).replaceAll(path.sep, '-'));
    // Names that differ only in case or extension would count as the same picture.
    const src = `${index === 0 ? 'hero' : 'gallery'}/${name}`;
    const uniqueSrc = taken.has(photoKey(src + ext)) ? `${src}-${index}${ext}` : src + ext;
    taken.add(photoKey(uniqueSrc));
    return [PHOTO_FOLDER + uniqueSrc, readFileSync(file)];
  });
}

function buildHotel(answers: Answers): object {
  const { name, phone, email, website, street, town, country } = answers;
  return {
    name,
    legalName: answers['legal-name'] || undefined,
    contact: { phone, email, website: website || undefined },
    address: { street, postalCode: answers['postal-code'] || undefined, town, country },
    timeZone: answers['time-zone'],
    currency: currencies[country as keyof typeof currencies],
  };
}

/** The chalet's trees, gables and poster lettering are the sample hotel's, so a new site starts without them. */
function buildTheme({ design, brand, accent }: Answers): object {
  const neutral = { fonts: { pair: 'classic' }, bannerEdge: 'none', pictureCrop: 'none' };
  return { design, brand, accent, ...(design === 'chalet' && neutral) };
}

/** If the booking engine is not recognized, the site links to the given URL without any search parameters. */
function buildBooking(url: string): object {
  if (!url) return { format: 'request' };
  const engine = recogniseEngine(url.replaceAll('{lang}', 'en'));
  return engine ? { engine, url } : { url, format: 'template', template: '{url}' };
}

/** Writes the hotel's location as the hero's label, without characters that have a meaning in ICU messages. */
function messagesFileFor({ town, country }: Answers, language: Locale): File {
  const place = [town, new Intl.DisplayNames([language, 'en'], { type: 'region' }).of(country)].join(', ');
  const label = place.replaceAll("'", '’').replace(/[{}<>]/g, '');
  return [messagesFile(language), json({ home: { hero: { label } } })];
}

/** A language that the product does not ship gets the English documents, for the hotel to translate. */
function documentFiles(language: Locale): File[] {
  const sourceLanguage = hasBuiltInMessages(language) ? baseLanguage(language) : 'en';
  return ['kvkk', 'cookie_policy'].map((name) => [
    `content/documents/${name}/${language}.md`,
    readFileSync(productPath(`scripts/new/blank/documents/${name}/${sourceLanguage}.md`), 'utf8'),
  ]);
}

/** Builds the files of a new site that contains only the given answers and no sample content. */
export function blankFiles(answers: Answers, legalAnswers: LegalAnswers = {}): Map<string, string | Buffer> {
  const languages = answers.languages.split(',');
  const photos = photoFiles(answers.photos);
  const [hero, ...gallery] = photos.map(([name]) => ({ src: name.slice(PHOTO_FOLDER.length) }));
  const legalNotice = buildLegalNotice(answers.country, legalAnswers);
  return new Map([
    contentFile('site', { formatVersion: FORMAT_VERSION, languages, urls: 'readable', pictures: hero && { hero } }),
    contentFile('home', { blocks: DEFAULT_HOME_BLOCKS }),
    ...(legalNotice ? [['content/legal-notice.json', legalNotice] satisfies File] : []),
    ...(gallery.length > 0 ? [contentFile('gallery', { album: { photos: gallery } })] : []),
    contentFile('hotel', buildHotel(answers)),
    contentFile('theme', buildTheme(answers)),
    contentFile('booking', buildBooking(answers['booking-url'])),
    contentFile('confirmed', { startedBlank: true }),
    ...languages.flatMap((language) => [messagesFileFor(answers, language), ...documentFiles(language)]),
    ...photos,
  ]);
}
