import { isValidPhoneNumber } from 'libphonenumber-js';
import { hotelContent } from '@/lib/model/content-types/hotel';
import { createDiagnostic, type SourceLocation, type Diagnostic } from '@/lib/model/diagnostics';
import { getEntryFile } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import type { Passage } from './passages';

export const SAMPLE_DOMAIN = /[\w-]\.example(?![\w-])|\bexample\.(com|org|net)\b/i;

/** A value that reveals the sample hotel after its sample mark has been removed. */
interface Trace {
  code: 'sampleAddress' | 'sampleName' | 'samplePhone' | 'sampleStory' | 'sampleStreet' | 'sampleCode' | 'samplePerson';
  pattern: RegExp;
  /** Without it, the pattern applies to every kind of passage. */
  onlyIn?: Passage['kind'][];
}

const TRACES: Trace[] = [
  // Messages are exempt, because they show guests an .example address as an example.
  { code: 'sampleAddress', pattern: SAMPLE_DOMAIN, onlyIn: ['fact', 'markdown'] },
  { code: 'sampleAddress', pattern: /^@\w+_example$/, onlyIn: ['fact'] },
  { code: 'sampleName', pattern: /kar[cç]am|карчам/i },
  { code: 'samplePhone', pattern: /\+90[\s(]*000/ },
  { code: 'sampleStory', pattern: /\bKar (is snow|heißt Schnee)|«Кар» по-турецки|iki şey var: kar ve çam/ },
  { code: 'sampleStreet', pattern: /^Çamlık Yolu 1$/ },
  { code: 'sampleCode', pattern: /^SAMPLE$/ },
  { code: 'samplePerson', pattern: /^\S+ (Örnek|Misal|Numune|Temsili|Farazi|Taslak|Mustermann)$/, onlyIn: ['fact'] },
];

const SAMPLE_POSITION = { latitude: 40.29, longitude: 42.66 };
const SAMPLE_REVIEWS = 3950;

export function findSampleTraces(passages: Passage[]): Diagnostic[] {
  return passages.flatMap((passage) => {
    const trace = TRACES.find(
      ({ pattern, onlyIn }) => (!onlyIn || onlyIn.includes(passage.kind)) && pattern.test(passage.text),
    );
    return trace ? createDiagnostic(trace.code, passage) : [];
  });
}

export function findSampleFacts(content: ReadContent): Diagnostic[] {
  const hotel = content.find(hotelContent);
  if (!hotel) return [];
  const { address, rating, contact } = hotel;
  const at = (...path: (string | number)[]): SourceLocation => ({ file: getEntryFile(hotelContent), path });
  const found: Diagnostic[] = [];
  if (address.latitude === SAMPLE_POSITION.latitude && address.longitude === SAMPLE_POSITION.longitude) {
    found.push(createDiagnostic('samplePosition', at('address', 'latitude')));
  }
  if (rating && [rating.ratings, rating.reviews].includes(SAMPLE_REVIEWS)) {
    found.push(createDiagnostic('sampleRating', at('rating')));
  }
  [contact.phone, ...contact.otherPhones].forEach((phone, index) => {
    if (isValidPhoneNumber(phone) || TRACES.some(({ pattern }) => pattern.test(phone))) return;
    const place = index === 0 ? at('contact', 'phone') : at('contact', 'otherPhones', index - 1);
    found.push(createDiagnostic('impossiblePhone', place, { phone }));
  });
  return found;
}
