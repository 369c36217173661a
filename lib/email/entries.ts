/** What is wrong with an entry. Its kind is a key of the interface words `mail.errors`. */
export interface Fault {
  kind:
    | 'missing'
    | 'choose'
    | 'email'
    | 'emailSign'
    | 'emailSpace'
    | 'emailEnding'
    | 'phone'
    | 'date'
    | 'number'
    | 'invalid'
    | 'tooLong';
  /** The character that an e-mail address cannot hold. */
  sign?: string;
}

const FEWEST_PHONE_DIGITS = 7;
/** Phones wrap copied text in invisible direction marks. */
const INVISIBLE = /\p{Cf}/gu;
const FOREIGN_TO_NAME = /[^\w.!#$%&'*+/=?^`{|}~-]/u;
const FOREIGN_TO_DOMAIN = /[^\p{L}\p{M}\p{N}.-]/u;
const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/;
const WHOLE_NUMBER = /^(\d{1,6}|[1-9]\d{0,2}[.,'’\s]\d{3})$/;

function partsOf(address: string): string[] {
  return address.replace(INVISIBLE, '').normalize().split('@');
}

/** The address as every mail server takes it: "ivan@почта.рф" with its domain in Punycode. */
export function asciiAddress(address: string): string | undefined {
  const [name, domain = ''] = partsOf(address);
  try {
    // Turkish capitals write "i" as "İ".
    return `${name}@${new URL(`https://${domain.replaceAll('İ', 'i')}`).hostname}`;
  } catch {
    return undefined;
  }
}

export function emailFault(address: string): Fault | undefined {
  const [name, domain, ...more] = partsOf(address);
  if (!name || !domain || more.length > 0) return { kind: 'email' };
  const sign = FOREIGN_TO_NAME.exec(name)?.[0] ?? FOREIGN_TO_DOMAIN.exec(domain)?.[0];
  if (sign) return sign.trim() ? { kind: 'emailSign', sign } : { kind: 'emailSpace' };
  if (!/\.[^.]{2}/.test(domain)) return { kind: 'emailEnding' };
  const wellFormed = DOMAIN.test(asciiAddress(address)?.split('@')[1] ?? '') && !name.split('.').includes('');
  return wellFormed ? undefined : { kind: 'email' };
}

/** Anything with enough digits: guests write numbers in many ways, and add notes such as "WhatsApp only". */
export function isPhone(text: string): boolean {
  return text.replace(/\P{Nd}/gu, '').length >= FEWEST_PHONE_DIGITS;
}

/** A head count, or the two ends of a range. "1.200" and "1,200" are both twelve hundred: nobody counts half a guest. */
export function readCount(text: string): number[] | undefined {
  const ends = text
    .normalize('NFKC')
    .split(/\p{Pd}/u)
    .map((end) => end.trim());
  if (ends.length > 2 || !ends.every((end) => WHOLE_NUMBER.test(end))) return undefined;
  return ends.map((end) => Number(end.replace(/\D/g, ''))).sort((a, b) => a - b);
}
