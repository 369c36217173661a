import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import currencies from 'country-to-currency';
import * as z from 'zod';
import { webUrl } from '@/lib/model/fields';
import { hotelSchema } from '@/lib/model/content-types/hotel';
import { isPicture } from '@/lib/model/photo-names';
import { languages } from '@/lib/model/content-types/site';
import { DESIGN_NAMES } from '@/lib/model/content-types/theme';
import { checkValue } from '@/lib/parse/validate';
import { formatDiagnostic } from '@/lib/check/format-diagnostic';
import { bookingContent } from '@/lib/model/content-types/booking';
import type { QUESTIONS } from './questions';

export type Flag = keyof typeof QUESTIONS;
/** A skipped optional question has an empty string as its answer. */
export type Answers = Record<Flag, string>;

const withScheme = (url: string): string => (/^[a-z]+:/i.test(url) ? url : `https://${url}`);

/** Converts each answer to the format that the content files use. */
const NORMALIZERS: Partial<Record<Flag, (answer: string) => string>> = {
  languages: (answer) =>
    answer
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((code) => code.replace(/^[A-Z]+/, (language) => language.toLowerCase()))
      .join(),
  design: (answer) => answer.toLowerCase(),
  brand: (answer) => answer.replace(/^#?/, '#'),
  accent: (answer) => answer.replace(/^#?/, '#'),
  website: withScheme,
  country: (answer) => answer.toUpperCase(),
  'booking-url': withScheme,
  // A folder that is dragged into a terminal arrives in quotation marks.
  photos: (answer) => answer.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\]|$)/, homedir()),
};

export function normalizeAnswer(flag: Flag, typed: string): string {
  const answer = typed.trim();
  return answer && (NORMALIZERS[flag]?.(answer) ?? answer);
}

/** Lists a folder's images recursively, in natural order (2 before 10). */
export function findPictures(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => isPicture(name) && !/(^|[/\\])(\.|__MACOSX|@eaDir)/.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file).isFile());
}

type Check = (answer: string) => string | undefined;

/** Validates an answer with the content file's own schema, so that the rule and the message are the same. */
export function fromSchema(schema: z.ZodType, read: (answer: string) => unknown = String): Check {
  return (answer) => {
    const [diagnostic] = checkValue('', { value: read(answer) }, z.object({ value: schema })).diagnostics;
    return diagnostic && formatDiagnostic(diagnostic).fix;
  };
}

const checkColour: Check = (answer) =>
  /^#[\da-f]{6}$/i.test(answer) ? undefined : 'Write six digits, such as "#8a1c2b".';
const hotel = hotelSchema.shape;

const CHECKS: Partial<Record<Flag, Check>> = {
  languages: fromSchema(languages, (answer) => answer.split(',')),
  design: fromSchema(z.enum(DESIGN_NAMES)),
  brand: checkColour,
  accent: checkColour,
  phone: (answer) =>
    fromSchema(hotel.contact.shape.phone)(answer) ??
    (parsePhoneNumberFromString(answer)?.isValid() ? undefined : 'This is not a valid phone number.'),
  email: fromSchema(hotel.contact.shape.email),
  website: fromSchema(webUrl),
  country: (answer) => (answer in currencies ? undefined : 'Write a two-letter country code, such as AT.'),
  'time-zone': fromSchema(hotel.timeZone),
  'booking-url': fromSchema(bookingContent.schema, (url) => ({ url })),
  photos(answer) {
    if (!statSync(answer, { throwIfNoEntry: false })?.isDirectory()) return 'There is no such folder.';
    return findPictures(answer).length > 0 ? undefined : 'This folder contains no pictures.';
  },
};

/** Returns an error message if the answer is invalid. */
export function validateAnswer(flag: Flag, answer: string): string | undefined {
  return CHECKS[flag]?.(answer);
}

type ZonedLocale = Intl.Locale & { timeZones?: string[] };

/** Returns the default answer, which may depend on earlier answers. */
export function suggestAnswer(flag: Flag, { phone = '', country }: Partial<Answers>): string | undefined {
  if (flag === 'design') return 'chalet';
  if (flag === 'brand') return '#2f3e55';
  if (flag === 'accent') return '#d8c3a5';
  if (flag === 'country') return parsePhoneNumberFromString(phone)?.country;
  if (flag !== 'time-zone' || !country) return undefined;
  // Node 20 has only the property, and later ones the method.
  const locale: ZonedLocale = new Intl.Locale('und', { region: country });
  const zones = locale.getTimeZones?.() ?? locale.timeZones;
  // Germany's second zone is one village, whose clocks show the same time.
  return zones?.length === 1 || country === 'DE' ? zones?.[0] : undefined;
}
