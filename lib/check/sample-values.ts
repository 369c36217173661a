import { isValidPhoneNumber } from 'libphonenumber-js';
import { hotelKind } from '@/lib/model/kinds/hotel';
import { problem, type Place, type Problem } from '@/lib/model/problems';
import { fileOf } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import type { Passage } from './passages';

export const SAMPLE_ADDRESS = /[\w-]\.example(?![\w-])|\bexample\.(com|org|net)\b/i;

/** What gives the sample away after its mark is gone, and where it counts if not everywhere. */
const TRACES = [
  // The messages show guests an .example address as a pattern to follow.
  ['sampleAddress', SAMPLE_ADDRESS, ['fact', 'markdown']],
  ['sampleAddress', /^@\w+_example$/, ['fact']],
  ['sampleName', /kar[cç]am|карчам/i],
  ['samplePhone', /\+90[\s(]*000/],
  ['sampleStory', /\bKar (is snow|heißt Schnee)|«Кар» по-турецки|iki şey var: kar ve çam/],
  ['sampleStreet', /^Çamlık Yolu 1$/],
  ['sampleCode', /^SAMPLE$/],
  ['samplePerson', /^\S+ (Örnek|Misal|Numune|Temsili|Farazi|Taslak|Mustermann)$/, ['fact']],
] as const;

const SAMPLE_POSITION = { latitude: 40.29, longitude: 42.66 };
const SAMPLE_REVIEWS = 3950;

export function sampleWords(passages: Passage[]): Problem[] {
  return passages.flatMap((passage) => {
    const trace = TRACES.find(
      ([, pattern, kinds]) => (kinds?.some((kind) => kind === passage.kind) ?? true) && pattern.test(passage.text),
    );
    return trace ? problem(trace[0], passage) : [];
  });
}

export function sampleFacts(content: ReadContent): Problem[] {
  const hotel = content.find(hotelKind);
  if (!hotel) return [];
  const { address, rating, contact } = hotel;
  const at = (...path: (string | number)[]): Place => ({ file: fileOf(hotelKind), path });
  const found: Problem[] = [];
  if (address.latitude === SAMPLE_POSITION.latitude && address.longitude === SAMPLE_POSITION.longitude) {
    found.push(problem('samplePosition', at('address', 'latitude')));
  }
  if (rating && [rating.ratings, rating.reviews].includes(SAMPLE_REVIEWS))
    found.push(problem('sampleRating', at('rating')));
  [contact.phone, ...contact.otherPhones].forEach((phone, index) => {
    if (isValidPhoneNumber(phone) || TRACES.some(([, pattern]) => pattern.test(phone))) return;
    const place = index === 0 ? at('contact', 'phone') : at('contact', 'otherPhones', index - 1);
    found.push(problem('impossiblePhone', place, { phone }));
  });
  return found;
}
