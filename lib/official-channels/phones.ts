import {
  findPhoneNumbersInText,
  isPossiblePhoneNumber,
  parseDigits,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/min';
import { isDialable, isHarmless, isRoomList, mayBeDialled, type NumberInContext } from './figures';
import { showInvisible, REMOVED } from './text';
import type { Finder, Verdict } from './types';

/** The international prefixes: "+", and its equivalents in most countries, in Russia and in North America, or none. */
const EXIT_CODES = ['+', '00', '810', '011', ''];
const MIN_DIGITS = 7;
/** Digits that are separated by commas or semicolons are often a list, so more of them are required. */
const MIN_DIGITS_IN_LIST = 10;

/** A group of digits, including the Latin and Cyrillic letters that look like 0, 1 and 3. */
const GROUP = String.raw`(?:[OoОо]?\p{Nd}(?:[OoОоlIЗ]*\p{Nd})*(?:[OoОоlIЗ]+(?!\p{L}))?)`;
const GROUP_SEPARATOR = String.raw`[^\p{L}\p{Nd}\p{Sc}+]{1,5}`;
/** A run is a sequence of digit groups with only spaces and punctuation between them. It may be several numbers. */
const RUN = new RegExp(
  String.raw`\(?(?:\+[ (]*)?${GROUP}(?:${GROUP_SEPARATOR}(?:${GROUP}|[OoОо]{2,}(?!\p{L})))*`,
  'gu',
);
const GROUPS = /\+?[ (]*[\p{Nd}\p{L}]+/gu;

const FILE_NAME = /[\w-]+\.(pdf|jpe?g|png|heic|docx?|xlsx?)\b/gi;
const DAY = '(?:0?[1-9]|[12]\\d|3[01])';
const MONTH = '(?:0?[1-9]|1[0-2])';
const CLOCK = '(?:[01]?\\d|2[0-4])[.:][0-5]\\d';
const NON_PHONE_PATTERNS = [
  `(?:${DAY}(?:\\.${MONTH})?\\.?[-–])?${DAY}[./-]${DAY}[./-](?:19|20)\\d\\d`, // 10-14.01.2027
  `${DAY}[./]${MONTH}[./]\\d\\d`, // 14.01.27
  `${DAY}[./]${MONTH}\\.? ?[-–] ?${DAY}[./]${MONTH}`, // 10.01 - 14.01
  `20\\d\\d[./-]${MONTH}[./-]${DAY}`, // 2027-01-14
  '20\\d\\d ?[-–/] ?20\\d\\d', // 2026-2027
  '20[2-9]\\d/[2-9]\\d', // 2026/27
  '\\d\\d?\\.\\d{4,7}, ?-?\\d{1,3}\\.\\d{4,7}', // Coordinates: 40.3312, 42.5904
  '[1-9]\\d?/\\d\\d?,? \\d{5}', // A house number and postcode: 12/3, 36500
  `${CLOCK}[ –/-]{1,3}${CLOCK}`, // 09.00 - 18.00
  '0\\d[03]0[-–][12]\\d[03]0', // 0900-1800
  '[0-3]\\d [01]\\d 20\\d\\d', // 14 01 2027
  '\\d\\d?:\\d\\d', // 14:00
  '7/24|24/7',
  '[1-9]\\d{0,2}(?:[.,]\\d{3}){1,2}(?:[.,]\\d\\d)?', // 12.500,00
  '[1-9]\\d{0,2}(?: \\d{3})+,\\d\\d', // 12 500,00
];
/** Matches a NON_PHONE_PATTERNS entry that is not part of a longer number. Group 1 is the character before it. */
const NON_PHONE = new RegExp(`(^|[^\\d.])(?:${NON_PHONE_PATTERNS.join('|')})(?![.]?\\d)`, 'g');
/** The parts of a run between line breaks, brackets and sentence punctuation. */
const CLAUSE = /\d(?:(?![,;.:!] )[^\n()|])*/g;
/** How many characters on either side of a run are searched for a label or a unit. */
const CONTEXT_LENGTH = 60;

/** Every sequence of digits that dials the number. */
function listDialStrings(phone: string): string[] {
  const parsed = parsePhoneNumberFromString(phone);
  const international = EXIT_CODES.map((code) => code + parseDigits(parsed?.number ?? phone));
  if (!parsed) return international;

  const { countryCallingCode: country, nationalNumber: national } = parsed;
  const formatted = parseDigits(parsed.formatNational());
  // The library omits the trunk prefix for a number whose format it does not know.
  const withTrunk = formatted === national ? `0${national}` : formatted;
  return [...international, national, withTrunk, ...['+', '00'].map((code) => code + country + withTrunk)];
}

/** Whether the digits before one of the hotel's numbers turn it into a number in another country or area. */
function changesNumber(before: string, dialled: string): boolean {
  const preceding = before.replace(NON_PHONE, `$1${REMOVED}`).split(REMOVED).at(-1) ?? '';
  const digits = parseDigits(preceding);
  if (!digits || digits.length >= MIN_DIGITS) return false;
  if (preceding.includes('+')) return true;
  // "1) " and "2. " are list markers, not a part of the number.
  if (!/[\p{Nd}\p{L}]([ (-]*|[./])$|\(\d+\)[ -]*$/u.test(preceding)) return false;
  const code = digits.replace(/^(00|810|011)/, '');
  return !dialled.startsWith('0') || parsePhoneNumberFromString(`+${code}${dialled}`)?.countryCallingCode === code;
}

/** Finds the first of the hotel's numbers in a run. It must start and end at the edge of a digit group. */
function findOwnNumber(run: string, dialStrings: string[]): { start: number; end: number } | undefined {
  const groups = [...run.matchAll(GROUPS)];
  for (const [first, { index: start, 0: firstGroup }] of groups.entries()) {
    let dialled = '';
    for (const { 0: group, index } of groups.slice(first, first + 20)) {
      dialled += group.replace(/[ (]/g, '').replace(/\p{Nd}+/gu, parseDigits);
      if (!dialStrings.includes(dialled)) continue;
      if (changesNumber(run.slice(0, start + firstGroup.search(/[^ (]/)), dialled)) break;
      return { start, end: index + group.length };
    }
  }
  return undefined;
}

/** Trims the punctuation around a number for display, and restores an opening bracket that this removed. */
function trimNumber(number: string): string {
  const text = number.replace(/^[^+\p{L}\p{Nd}]+|[^\p{L}\p{Nd}]+$/gu, '').replaceAll('\n', ' ');
  return /^[^(]*\)/.test(text) ? `(${text}` : text;
}

function findUnlistedNumbers(run: string, defaultCountry?: CountryCode): Verdict[] {
  const pieces = run.replace(NON_PHONE, `$1${REMOVED}`).split(REMOVED);
  const [found] = findPhoneNumbersInText(run, { defaultCountry }).filter(
    ({ startsAt, endsAt }) => parseDigits(run.slice(startsAt, endsAt).replace(NON_PHONE, '')).length > 2,
  );
  if (found) {
    return [
      ...findUnlistedNumbers(run.slice(0, found.startsAt), defaultCountry),
      { text: trimNumber(run.slice(found.startsAt, found.endsAt)), listed: false },
      ...findUnlistedNumbers(run.slice(found.endsAt), defaultCountry),
    ];
  }
  // A run that starts like a phone number is reported whole, even if part of it looks like a date or an amount.
  const startsLikePhone = /^\W*(\+|0\d\d)/.test(pieces[0] ?? '');
  const isOneNumber = startsLikePhone && pieces.every((part) => parseDigits(part).length < MIN_DIGITS);
  return (isOneNumber ? [run] : pieces).map(trimNumber).flatMap((text) => {
    const minDigits = /[,;]/.test(text) ? MIN_DIGITS_IN_LIST : MIN_DIGITS;
    if (text.replace(/[^\p{L}\p{Nd}]/gu, '').length < minDigits) return [];
    const number = (text.startsWith('+') ? '+' : '') + parseDigits(text);
    const isPossible = !/\p{L}/u.test(text) && isPossiblePhoneNumber(number, defaultCountry);
    return { text: showInvisible(text), listed: false, unreadable: !isPossible };
  });
}

/** Splits a run around its prices, booking numbers and room numbers. Dialable ones are reported as doubtful. */
function withoutHarmless(
  { text: run, before, after }: NumberInContext,
  report: (verdict: Verdict) => void,
  country?: CountryCode,
): string[] {
  function remove(text: string): string {
    if (mayBeDialled(text, country)) report({ text: showInvisible(trimNumber(text)), listed: false, doubtful: true });
    return REMOVED;
  }

  if (isRoomList(run)) return [remove(run)];
  const rest = run.replace(CLAUSE, (clause, offset: number) => {
    const text = clause.replace(NON_PHONE, '$1').replace(/^\W+|\W+$/g, '');
    const preceding = run.slice(0, offset);
    // Keep what may be only part of a phone number: a few digits, or those after a "+" or an area code.
    if (parseDigits(text).length < MIN_DIGITS || /\+[\d ()]*$/.test(preceding)) return clause;
    if (/\d/.test(preceding) && isDialable(preceding + text, country)) return clause;
    const number = { text, before: before + preceding, after: run.slice(offset + clause.length) + after };
    return isHarmless(number, country) ? remove(text) : clause;
  });
  return rest.split(REMOVED);
}

export const findPhones: Finder = (message, { phones }, report) => {
  const text = message.replace(FILE_NAME, (name) => (/^\d/.test(name) ? name : REMOVED));
  const dialStrings = phones.flatMap(listDialStrings);
  const country = parsePhoneNumberFromString(phones[0] ?? '')?.getPossibleCountries()[0];

  function checkRun(run: string, before: string, after: string): void {
    const own = findOwnNumber(run, dialStrings);
    if (own) {
      checkRun(run.slice(0, own.start), before, '');
      report({ text: trimNumber(run.slice(own.start, own.end)).replace(/\p{Cf}/gu, ''), listed: true });
      return checkRun(run.slice(own.end), '', after);
    }
    for (const rest of withoutHarmless({ text: run, before, after }, report, country))
      findUnlistedNumbers(rest, country).forEach(report);
  }

  return text.replace(RUN, (run, offset: number) => {
    const end = offset + run.length;
    checkRun(run, text.slice(Math.max(0, offset - CONTEXT_LENGTH), offset), text.slice(end, end + CONTEXT_LENGTH));
    return REMOVED;
  });
};
