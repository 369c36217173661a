import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import currencies from 'country-to-currency';
import { z } from 'zod';
import { webAddress } from '@/lib/model/fields';
import { hotelSchema } from '@/lib/model/kinds/hotel';
import { isPicture } from '@/lib/model/photo-names';
import { languages } from '@/lib/model/kinds/site';
import { checkValue } from '@/lib/parse/explain';
import { formatDiagnostic } from '@/lib/check/format-diagnostic';
import { bookingKind } from '@/lib/model/kinds/booking';
import type { QUESTIONS } from './questions';

export type Flag = keyof typeof QUESTIONS;
/** An optional question that was passed over has the empty answer. */
export type Answers = Record<Flag, string>;

const withScheme = (address: string): string => (/^[a-z]+:/i.test(address) ? address : `https://${address}`);

/** Each answer as the content's files want it. */
const TIDY: Partial<Record<Flag, (answer: string) => string>> = {
  languages: (answer) =>
    answer
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((code) => code.replace(/^[A-Z]+/, (language) => language.toLowerCase()))
      .join(),
  brand: (answer) => answer.replace(/^#?/, '#'),
  accent: (answer) => answer.replace(/^#?/, '#'),
  website: withScheme,
  country: (answer) => answer.toUpperCase(),
  'booking-url': withScheme,
  // A folder that is dragged into a terminal comes between quotation marks.
  photos: (answer) => answer.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\]|$)/, homedir()),
};

export function tidy(flag: Flag, typed: string): string {
  const answer = typed.trim();
  return answer && (TIDY[flag]?.(answer) ?? answer);
}

/** The pictures in a folder and below it, by name, with 2 before 10. */
export function picturesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => isPicture(name) && !/(^|[/\\])(\.|__MACOSX|@eaDir)/.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file).isFile());
}

type Check = (answer: string) => string | undefined;

/** Holds an answer to the rule that the content's file will be held to, in the same words. */
function like(schema: z.ZodType, read: (answer: string) => unknown = String): Check {
  return (answer) => {
    const [found] = checkValue('', { value: read(answer) }, z.object({ value: schema })).problems;
    return found && formatDiagnostic(found, 'en').fix;
  };
}

const colour: Check = (answer) => (/^#[\da-f]{6}$/i.test(answer) ? undefined : 'Write six digits, such as "#8a1c2b".');
const hotel = hotelSchema.shape;

const CHECKS: Partial<Record<Flag, Check>> = {
  languages: like(languages, (answer) => answer.split(',')),
  brand: colour,
  accent: colour,
  phone: (answer) =>
    like(hotel.contact.shape.phone)(answer) ??
    (parsePhoneNumberFromString(answer)?.isValid() ? undefined : 'No telephone can have this number.'),
  email: like(hotel.contact.shape.email),
  website: like(webAddress),
  country: (answer) => (answer in currencies ? undefined : 'Write a country’s two letters, such as AT.'),
  'time-zone': like(hotel.timeZone),
  'booking-url': like(bookingKind.schema, (url) => ({ url })),
  photos(answer) {
    if (!statSync(answer, { throwIfNoEntry: false })?.isDirectory()) return 'There is no such folder.';
    return picturesBelow(answer).length > 0 ? undefined : 'This folder holds no pictures.';
  },
};

/** What is wrong with an answer, if anything. */
export function faultOf(flag: Flag, answer: string): string | undefined {
  return CHECKS[flag]?.(answer);
}

type ZonedLocale = Intl.Locale & { timeZones?: string[] };

/** The answer that follows from the earlier ones, where one does. */
export function suggestion(flag: Flag, { phone = '', country }: Partial<Answers>): string | undefined {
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
