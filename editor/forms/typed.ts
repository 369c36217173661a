// Reads prices, numbers, times and phone numbers as people type them, or says why it cannot.
import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js';
import { clockTime, phone } from '@/lib/model/fields';
import { diallingOf } from '@/lib/model/phone';

export type Reading = 'text' | 'integer' | 'number' | 'coordinate' | 'amount' | 'time' | 'phone';

export type Refusal = 'notANumber' | 'notWhole' | 'twoReadings' | 'otherCurrency' | 'cents' | 'notATime' | 'notAPhone';

export type Read = { value: string | number | undefined; refusal?: Refusal };

export interface Surroundings {
  /** The hotel's, for a phone number without its code. */
  country?: string;
  /** The one that an amount is in. */
  currency?: string;
}

const CURRENCY_WORDS: Record<string, string[]> = { TRY: ['TL', 'LİRA'], EUR: ['EURO', 'AVRO'], RUB: ['РУБ'] };

/** "1.250,50", "1,250.50" and "1 250", or a plain "1250,5". The group sign is never also the decimal sign. */
const GROUPED = /^([1-9]\d{0,2}([.,\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const PLAIN = /^(\d+)(?:[.,](\d+))?$/;

function readNumber(text: string, reading: Reading): number | Refusal {
  const [, sign = '', digits = ''] = /^([-−]?)(.*)$/.exec(text) ?? [];
  const [grouped, plain] = [reading === 'coordinate' ? null : GROUPED.exec(digits), PLAIN.exec(digits)];
  // Neither a count nor a price has three decimals, so for them "1.250" has one reading.
  if (grouped && plain && reading === 'number') return 'twoReadings';
  const [whole, decimals = ''] = grouped ? [grouped[1], grouped[3]] : [plain?.[1], plain?.[2]];
  if (whole === undefined) return 'notANumber';
  const number = Number(`${sign && '-'}${whole.replace(/\D/g, '')}.${decimals}`);
  if (reading === 'amount' && decimals.length > 2) return 'cents';
  return reading === 'integer' && !Number.isInteger(number) ? 'notWhole' : number;
}

function readAmount(text: string, currency = 'XXX'): number | Refusal {
  const [, before = '', digits = '', after = ''] =
    /^([\p{L}\p{Sc}]*)\s*(.*?)(?:[.,][-–]+)?\s*([\p{L}\p{Sc}]*)$/u.exec(text) ?? [];
  const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  const symbol = format.formatToParts(0).find(({ type }) => type === 'currency')?.value;
  const ours = ['', currency, symbol, ...(CURRENCY_WORDS[currency] ?? [])];
  const number = readNumber(digits, 'amount');
  const isOurs = [before, after].every((sign) => ours.includes(sign.toLocaleUpperCase('tr')));
  return typeof number === 'number' && !isOurs ? 'otherCurrency' : number;
}

function readTime(text: string): string | undefined {
  const [, hour, minute = '00', half = ''] =
    /^(\d\d?)(?:[:.,h ]?(\d\d))?\s*(?:([ap])\.?m\.?|h|uhr)?$/i.exec(text) ?? [];
  if (!hour || (half && Number(hour) > 12)) return undefined;
  return clockTime.safeParse(`${half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour}:${minute}`).data;
}

function readPhone(text: string, country?: string): string | undefined {
  if (phone.safeParse(text).success) return diallingOf(text) && text;
  const number = parsePhoneNumberFromString(text, { defaultCountry: country as CountryCode, extract: false });
  return number?.isValid() ? number.formatInternational() : undefined;
}

/** What cannot be read is kept as typed, so that nothing is lost, and the checks refuse it. */
export function readTyped(typed: string, reading: Reading, { country, currency }: Surroundings = {}): Read {
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  if (!text || reading === 'text') return { value: typed.trim() || undefined };
  if (reading === 'time' || reading === 'phone') {
    const value = reading === 'time' ? readTime(text) : readPhone(text, country);
    return value ? { value } : { value: text, refusal: reading === 'time' ? 'notATime' : 'notAPhone' };
  }
  const number = reading === 'amount' ? readAmount(text, currency) : readNumber(text, reading);
  return typeof number === 'number' ? { value: number } : { value: text, refusal: number };
}
