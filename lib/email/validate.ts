import type { Messages } from 'next-intl';
import { asciiDigits } from '@/lib/format/digits';

export interface FieldError {
  kind: keyof Messages['mail']['errors'];
  /** The character that is not allowed in an e-mail address. */
  sign?: string;
}

const MIN_PHONE_DIGITS = 7;
/** Phones wrap copied text in invisible direction marks. */
const INVISIBLE = /\p{Cf}/gu;
const INVALID_IN_NAME = /[^\w.!#$%&'*+/=?^`{|}~-]/u;
const INVALID_IN_DOMAIN = /[^\p{L}\p{M}\p{N}.-]/u;
const ASCII_DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/;
/** Digits and the characters between them, so that "1.5" and "1e3" are each validated as one token. */
const NUMBER_TOKEN = /\d+(?:[.,'’٫٬a-z]\d+|\s\d{3}(?!\d))*/gi;
/** Up to six digits, with or without a thousands separator. */
const WHOLE_NUMBER = /^(\d{1,6}|[1-9]\d{0,2}[.,'’٬\s]\d{3})$/;
/** This pattern and the next match a text in which each number is replaced by "#". */
const NUMBER_OR_RANGE = /^#(\s*\p{Pd}\s*#)?$/u;
const NEGATIVE_OR_DATE = /^\p{Pd}|#(\s*[\p{Pd}/]\s*#){2}/u;

function splitEmail(address: string): string[] {
  return address.replace(INVISIBLE, '').normalize().split('@');
}

/** Converts the domain of an address such as "ivan@почта.рф" to Punycode, which every mail server accepts. */
export function asciiAddress(address: string): string | undefined {
  const [name, domain = ''] = splitEmail(address);
  try {
    // In Turkish, the capital of "i" is "İ".
    return `${name}@${new URL(`https://${domain.replaceAll('İ', 'i')}`).hostname}`;
  } catch {
    return undefined;
  }
}

export function validateEmail(address: string): FieldError | undefined {
  const [name, domain, ...more] = splitEmail(address);
  if (!name || !domain || more.length > 0) return { kind: 'email' };
  const sign = INVALID_IN_NAME.exec(name)?.[0] ?? INVALID_IN_DOMAIN.exec(domain)?.[0];
  if (sign) return sign.trim() ? { kind: 'emailSign', sign } : { kind: 'emailSpace' };
  if (!/\.[^.]{2}/.test(domain)) return { kind: 'emailEnding' };
  const isWellFormed = ASCII_DOMAIN.test(asciiAddress(address)?.split('@')[1] ?? '') && !name.split('.').includes('');
  return isWellFormed ? undefined : { kind: 'email' };
}

/** Accepts any text with enough digits, since guests use many formats and add notes such as "WhatsApp only". */
export function isPhone(text: string): boolean {
  return text.replace(/\P{Nd}/gu, '').length >= MIN_PHONE_DIGITS;
}

export interface Count {
  /** In ascending order. */
  numbers: number[];
  /** Whether the text is only a number or a range, with no other words or symbols. */
  isBare: boolean;
}

/** Parses a guest count in any script's digits: "150 kişi", "ca. 40", "от 30 до 50". "1.200" and "1,200" are 1200. */
export function readCount(text: string): Count | undefined {
  const normalized = asciiDigits(text.replace(INVISIBLE, '').normalize('NFKC')).trim();
  const tokens = normalized.match(NUMBER_TOKEN);
  const shape = normalized.replace(NUMBER_TOKEN, '#');
  if (!tokens?.every((token) => WHOLE_NUMBER.test(token)) || NEGATIVE_OR_DATE.test(shape)) return undefined;
  const numbers = tokens.map((token) => Number(token.replace(/\D/g, ''))).sort((a, b) => a - b);
  return { numbers, isBare: NUMBER_OR_RANGE.test(shape) };
}
