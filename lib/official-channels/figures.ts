import { isValidPhoneNumber, type CountryCode } from 'libphonenumber-js/min';

/** A sequence of digits in a message, with the text on either side. */
export interface NumberInContext {
  text: string;
  before: string;
  after: string;
}

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;
const startsWith = (pattern: string): RegExp => new RegExp(`^${pattern}`, 'iu');
const endsWith = (pattern: string): RegExp => new RegExp(`(?:^|\\P{L})${pattern}$`, 'iu');

const CURRENCY = anyOf(
  String.raw`\p{Sc}`,
  String.raw`(?:TL|TRY|EUR|USD|RUB|GBP|CHF|euros?|avro|lira\p{L}*|doll?ars?|franken|руб\p{L}*|евро|долл\p{L}*|р)(?!\p{L})`,
);
const LENGTH = String.raw`(?:k?m|met(?:er|re)\p{L}*|м|метр\p{L}*)(?!\p{L})`;
const PRICE = '(?:fiyat|ücret|tutar|toplam|price|total|preis|betrag|summe|цена|стоимость|сумма|итого)';
const UNIT_BEFORE = endsWith(anyOf(`${CURRENCY} ?`, String.raw`${PRICE}\p{L}*: ?`));
const UNIT_AFTER = startsWith(`(?:,[-–])? ?${anyOf(CURRENCY, LENGTH)}`);
const AMOUNT = /^[1-9](?:\d{0,2}(?: \d{3}){1,2}|\d{0,7})(?:[.,]\d\d)?$/;
/** The highest price of a range is rarely more than this multiple of the lowest. */
const MAX_RANGE_FACTOR = 10;

/** Words for documents whose numbers nobody dials or pays into. Accounts and cards are omitted on purpose. */
const DOCUMENT = anyOf(
  ...['rez', 'onay', 'konfirmasyon', 'fatura', 'sipariş', 'işlem', 'bilet', 'vergi', 'kimlik', 'mersis', 'pnr'],
  ...['res(?:erv|\\.)', 'booking', 'confirmation', 'invoice', 'order', 'ref', 'voucher', 'ticket', 'tax', 'vat'],
  ...['buchung', 'bestätigung', 'rechnung', 'auftrag', 'vorgang', 'gutschein', 'steuer', 'ust'],
  ...['брон', 'заказ', 'заявк', 'подтвержден', 'ваучер', 'инн', 'огрн'],
);
const NUMBER_WORD = String.raw`(?:numara\p{L}*|kod\p{L}*|number|nummer|code|idnr|id|no|nr|ref\p{L}*|[#№])`;
/** What may come between a label and its digits: "is", a colon, or the letters that a code begins with. */
const LABEL_SEPARATOR = String.raw`(?: is| ist| lautet)?[ .:#№\n-]*(?:[a-z]{1,4}-?(?=$))?`;
const NUMBER_LABEL = endsWith(
  anyOf(
    String.raw`${DOCUMENT}\p{L}*[ .-]*${NUMBER_WORD}`,
    String.raw`(?:номер|код) (?:ваше\p{L}+ )?${DOCUMENT}\p{L}*`,
  ) + LABEL_SEPARATOR,
);
const NUMBER_LABEL_AFTER = startsWith(String.raw` ?(?:numaralı|no[.'’]?lu) ${DOCUMENT}`);
/** A label such as "Rezervasyon:", which may also introduce the phone number of the reservations desk. */
const BARE_LABEL = endsWith(String.raw`${DOCUMENT}\p{L}*${LABEL_SEPARATOR}`);
/** A reference number in one or two groups, optionally followed by a small count: "48213977 - 2 nights". */
const REFERENCE = /^\d[\d./-]*( \d{1,4})?( [-–/] \d{1,2})?$/;
/** A number with a leading zero, a Turkish, Russian or German mobile, a Turkish 444 number, or a card number. */
const NEVER_REFERENCE = /^(0\d{6,14}|(90)?5\d{9}|[78]?9\d{9}|491[5-7]\d{8,9}|444\d{4}|[2-6]\d{15})$/;
const INVITES_A_CALL = /aray[ıi]|arama|ulaş|call|ring\b|phone|ruf|звон|whatsapp|telegram|viber/i;

/** The words between "our" or "new" and the digits, as in "our new reservations number is". */
const REST_OF_LABEL = String.raw`\p{L}*(?:[ -]\p{L}+){1,4}${LABEL_SEPARATOR}`;
const OUR_NUMBER = endsWith(
  anyOf(`(?:our(?= )|unser|наш)${REST_OF_LABEL}`, `(?:numaram|no['’]?m)[ıiu]z${LABEL_SEPARATOR}`),
);
const NEW_NUMBER = endsWith(`(?:new(?= )|neue|yeni(?= )|нов[ыо])${REST_OF_LABEL}`);
const GUESTS_OWN = /your|ihre|deine|ваш|numaran|kodun/i;
/** A foreign phone number with its area code has about this many digits. */
const NATIONAL_NUMBER = /^\d{10,12}$/;

export function isDialable(text: string, country?: CountryCode): boolean {
  const digits = text.replace(/\D/g, '');
  return isValidPhoneNumber(digits, country) || (digits.length > 10 && isValidPhoneNumber(`+${digits}`));
}

/** Like `isDialable`, but also allows for a national number in the guest's own country, which is unknown. */
export function mayBeDialled(text: string, country?: CountryCode): boolean {
  return isDialable(text, country) || NATIONAL_NUMBER.test(text);
}

/** Matches an amount, or an ascending range or list. Without a unit, they must be round and not form a phone number. */
function isAmount({ text, before, after }: NumberInContext, country?: CountryCode): boolean {
  const parts = text.split(/ ?[-–—/] ?/);
  if (!parts.every((part) => AMOUNT.test(part))) return false;
  const amounts = parts.map((part) => parseInt(part.replaceAll(' ', '')));
  const [lowest = 0] = amounts;
  const isAscending = amounts.every(
    (amount, index) => amount > (amounts[index - 1] ?? 0) && amount <= lowest * MAX_RANGE_FACTOR,
  );
  if (UNIT_BEFORE.test(before) || UNIT_AFTER.test(after)) return isAscending;
  return (
    isAscending && amounts.length > 1 && amounts.every((amount) => amount % 10 === 0) && !isDialable(text, country)
  );
}

/** Matches a labelled booking or invoice number, unless the sentence presents it as a number to call. */
function isReference({ text, before, after }: NumberInContext, country?: CountryCode): boolean {
  if (!REFERENCE.test(text) || NEVER_REFERENCE.test(text.replace(/\D/g, ''))) return false;
  const hasNumberLabel = NUMBER_LABEL.test(before) || NUMBER_LABEL_AFTER.test(after);
  if (!hasNumberLabel && !BARE_LABEL.test(before)) return false;
  const sentence = `${before.split(/[.!?] |\n/).at(-1)} ${after.split(/[.!?\n]/)[0]}`;
  const isSendersOwn = OUR_NUMBER.test(before) || (NEW_NUMBER.test(before) && !GUESTS_OWN.test(sentence));
  if (isSendersOwn && mayBeDialled(text, country)) return false;
  return !isDialable(text, country) || (hasNumberLabel && !INVITES_A_CALL.test(sentence));
}

/** Whether the digits are a price, a length, or the number of a booking or an invoice. */
export function isHarmless(number: NumberInContext, country?: CountryCode): boolean {
  // A case-insensitive regular expression does not match the Turkish capital "İ" with "i".
  const normalized = { ...number, before: number.before.replaceAll('İ', 'i') };
  return isAmount(normalized, country) || isReference(normalized, country);
}

/** Matches a list of neighbouring room numbers: "1204, 1205, 1206". */
export function isRoomList(text: string): boolean {
  const rooms = text.match(/\d+/g) ?? [];
  const first = Number(rooms[0]);
  const isNear = (room: string): boolean => /^[1-9]\d{2,3}$/.test(room) && Math.abs(Number(room) - first) < 20;
  return rooms.length > 1 && new Set(rooms).size === rooms.length && !text.includes('+') && rooms.every(isNear);
}
