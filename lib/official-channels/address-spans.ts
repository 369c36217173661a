import { LinkifyIt } from 'linkify-it';
import tlds from 'tlds';
import { toSkeleton, containsHotelName } from './look-alikes';
import { INVISIBLE, percentDecoded } from './text';

/** The last three are reserved TLDs, which the sample hotel and the tests use. */
const TLDS = new Set([...tlds, 'onion', 'example', 'test', 'invalid']);
const TLD_SKELETONS = new Set([...TLDS].map(toSkeleton));
const linkify = new LinkifyIt({ fuzzyLink: true, urlAuth: true, tlds: [...TLDS] });

const NAME_CHARACTERS = String.raw`\p{L}\p{M}\p{N}\p{Cf}_\-`;
/** Captures the scheme, user, host and path. Unlike linkify-it, it accepts the malformed addresses that forgers use. */
const LOOSE_ADDRESS = new RegExp(
  String.raw`([a-z]+://)?([${NAME_CHARACTERS}.+'%:\\]+@)?([${NAME_CHARACTERS}]+(?:(?:\.|%2e)[${NAME_CHARACTERS}]+)+)(\.?(?::\d+)?[/?#\\].*|:\d+)?`,
  'giu',
);
const DOMAIN_LABEL = /\.(xn--[a-z\d-]+|[\p{L}\p{M}\p{Cf}]+)/giu;
/** Abbreviations that look like a domain: "Tel.No", "12.km". */
const ABBREVIATION = /^((tel|fax|cep|gsm|iban|hes|rez|ref|oda)\.n[or]|san\.ve|[\d.]+\.(tl|km|sk|cd|am|pm))$/i;
/** Two sentences with no space after the full stop: "bekliyoruz.Biz", "you.It". */
const JOINED_SENTENCES = /^((\p{L}+|\d+)\.)+\p{Lu}\p{Ll}+$/u;
/** "www." and the TLDs that never begin a sentence, even when capitalized. */
const UNAMBIGUOUS_TLD = /^www\.|\.(com|net|org|xyz|co|io|cc|me|ly|eu|de|uk|tr|ru|рф|example)(\.|$)/iu;
/** TLDs that are also words. They count as the start of a sentence only if more text follows: "uns.Info unter …". */
const WORD_LIKE_TLD = /\.(info|online|site|website|shop|store|top|club|vip|app|link|click|pay|travel|hotels)(\.|$)/i;

/** Punctuation that ends an address. A comma does not if it is in a list of numbers in a query, as in "ages=3,5&". */
const SEPARATOR = /[;|¦<>«»"„“”‘`*~^•·●▪→—–…!()[\]{}]|,(?!\d\d?[,&#])/g;

export interface Span {
  index: number;
  text: string;
}

function isTld(label: string): boolean {
  const normalized = label.replace(INVISIBLE, '').replace(/İ/g, 'i').normalize('NFKC').toLowerCase();
  return TLDS.has(normalized) || normalized.startsWith('xn--');
}

/** Undoes spellings that are meant to evade filters: "evil[.]example", "name (at) evil dot example". */
function deobfuscate(text: string): string {
  return text
    .replace(/ ?[[({](\.|dot|nokta|punkt|точка)[\])}] ?/gi, '.')
    .replace(/ ?[[({](@|at)[\])}] ?/gi, '@')
    .replace(
      /(^|[ \n@])([a-z][a-z\d-]+) (?:\. ?|(?:dot|nokta|punkt|точка) )([a-z]+)(?![\w@-]|\.\w)/gi,
      (whole, before: string, name: string, tld: string) => (TLDS.has(tld) ? `${before}${name}.${tld}` : whole),
    );
}

/** Inserts a tab wherever one address may end and another begin. Normalized text has no tabs of its own. */
export function markBoundaries(text: string): string {
  return (
    deobfuscate(text)
      .replace(/\b(mailto:|(tel|sms):%2B)[^ \n]+/gi, (link) => percentDecoded(link).replace(/[?&]\w+=/g, ' '))
      .replace(/https?:\/\//gi, '\t$&')
      .replace(SEPARATOR, '\t$&\t')
      // A colon after a label, but not one after a scheme or before a port.
      .replace(/:(?!\/\/|[1-9]\d{1,4}([/?#@]|$))/g, '\t:\t')
      // Turkish attaches suffixes to a name with an apostrophe. In "o'brien@…" the apostrophe is part of the address.
      .replace(/(\w'[\w.]+@)|['’]/g, (match, name?: string) => name ?? `\t${match}\t`)
  );
}

/** A host with an unknown TLD still counts if it has two of: a path, the hotel's name, and a look-alike TLD. */
function imitatesAddress(host: string, hasPath: boolean, hotelNames: string[]): boolean {
  // The next sentence may follow it with no space.
  const ending = host.replace(/(\..+)\.\p{Lu}\p{Ll}+$/u, '$1').replace(/.*\./, '');
  const clues = [
    hasPath,
    containsHotelName(host, hotelNames),
    /\p{L}/u.test(ending) && TLD_SKELETONS.has(toSkeleton(ending)),
  ];
  return clues.filter(Boolean).length >= 2;
}

/** linkify-it accepts any word as the TLD of an e-mail address: "stay@hotel.example.Thanks". */
function withoutNextSentence(link: string): string {
  const [, email, word = ''] = /^([^/]+@[^/]+\.[^/]+)\.(\p{Lu}\p{Ll}+)$/u.exec(link) ?? [];
  return email && !isTld(word) ? email : link;
}

/** Whether a match is really the end of one sentence and the start of the next. `after` is the text that follows. */
export function isProse(text: string, after: string, hotelNames: string[]): boolean {
  const startsSentence = /^( |\t:\t ?)[\p{L}\p{N}+]/u.test(after);
  const laterLabels = text.split('.').slice(1);
  const hasTld =
    UNAMBIGUOUS_TLD.test(text) ||
    (WORD_LIKE_TLD.test(text) && !startsSentence) ||
    laterLabels.some((label) => TLDS.has(label));
  return JOINED_SENTENCES.test(text) && !hasTld && !containsHotelName(text, hotelNames);
}

function findLooseSpan(word: string, hotelNames: string[]): Span | undefined {
  for (const match of word.matchAll(LOOSE_ADDRESS)) {
    const [whole, scheme, user = '', host = '', path = ''] = match;
    const { index } = match;
    if (scheme) return { index, text: whole };
    const tld = [...host.matchAll(DOMAIN_LABEL)].reverse().find(([, label = '']) => isTld(label));
    const end = tld ? tld.index + tld[0].length : 0;
    // The next sentence may follow an address with no space: "hotel.example.Please".
    if (tld) return { index, text: end === host.length ? whole : user + host.slice(0, end) };
    if (/^www\./i.test(host) || imitatesAddress(host, path.startsWith('/'), hotelNames)) return { index, text: whole };
    // What looked like a path may contain an address: "14.01.2027/evil.example".
    const next = index + user.length + host.length;
    const later = findLooseSpan(word.slice(next), hotelNames);
    return later && { ...later, index: next + later.index };
  }
  return undefined;
}

/** A word's first URL or e-mail address. The longest match wins, since a forged address may contain a genuine one. */
export function firstAddress(word: string, hotelNames: string[]): Span | undefined {
  // The e-mail standard allows these characters before an "@", but people use them to separate two channels.
  const link = linkify.match(word)?.find(({ schema, raw }) => schema !== 'mailto:' || !/[/?#&=]/.test(raw));
  const linkSpan = link && { index: link.index, text: withoutNextSentence(link.raw) };
  const spans = [linkSpan, findLooseSpan(word, hotelNames)].filter((span) => span !== undefined);
  const [first] = spans.sort((a, b) => a.index - b.index || b.text.length - a.text.length);
  if (!first) return undefined;
  const text = first.text.replace(/^[-_.:]+/, '');
  const span = { index: first.index + first.text.length - text.length, text: text.replace(/[-_.:?]+$/, '') };
  return span.text && !ABBREVIATION.test(span.text) ? span : undefined;
}
