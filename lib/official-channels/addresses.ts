import { firstAddress, isProse, markBoundaries } from './address-spans';
import { hidesCapitalI, hostNames } from './look-alikes';
import { remainderUnder } from './own-links';
import { getProfiles } from './profiles';
import { INVISIBLE, percentDecoded, showInvisible, REMOVED, WORD } from './text';
import type { Finder, KnownChannels, Verdict } from './types';

const EMAIL = /^[^/?#]*@/;
const WHATSAPP =
  /^(?:https?:\/\/)?(?:wa\.me\/|(?:api|web)\.whatsapp\.com\/send\/?\?phone=)(?:\+|%2B)?(\d+)\/?(?:[?&]text=[^&]*)?$/i;
/** A phone number that follows a link with no space between them. */
const JOINED_NUMBER = /([/_-])(\+\d|0\d\d)[\d+_./-]*$/;
const HANDLE = /^@([\w.]*\w)[.?]*$/;
/** How many characters before and after an @handle are searched for the name of its network. */
const HANDLE_CONTEXT = 30;
/** Matches a user name with "@", a link with any scheme, an IP address or a crypto wallet address. */
const CHANNEL_LIKE =
  /[\p{L}\d._-]*@\p{L}\S*|[a-z]+:\/\/\S+|\b\d{1,3}(\.\d{1,3}){3}[/:]\w\S*|\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{26,}/giu;

export function whatsAppNumber(address: string): string | undefined {
  const digits = WHATSAPP.exec(address)?.[1];
  return digits && `+${digits}`;
}

/** Lower-cases only A–Z and the Turkish "İ", since `toLowerCase` would turn the Kelvin sign into "k". */
function foldCase(text: string): string {
  const dotless = /[a-z]/.test(text) ? text.replace(/İ(?=.*@)/g, 'I') : text.replace(/İ/g, 'I');
  return dotless.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

function parseAddress(text: string): URL | undefined {
  try {
    const address = /[a-z]/.test(text) ? text : text.replace(/İ/g, 'I');
    return new URL(/^[a-z]+:\/\//i.test(address) ? address : `https://${address}`);
  } catch {
    return undefined;
  }
}

function checkEmail(text: string, { emails }: KnownChannels): Verdict {
  const listed = emails.map(foldCase).includes(foldCase(text));
  const leadsTo = !listed && hidesCapitalI(text) ? foldCase(text) : undefined;
  return { text: showInvisible(text), listed, disguised: !listed && /[^ -~]/.test(text), leadsTo };
}

/** What a URL adds to one of the hotel's links, or undefined if it is not the hotel's. */
function remainderOfOwnLink(text: string, { links }: KnownChannels): string | undefined {
  const url = parseAddress(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  // Apps disagree about the host of a URL that contains a backslash or an invisible character.
  if (text.includes('\\') || text.search(INVISIBLE) >= 0) return undefined;
  const remainders = links.flatMap((link) => remainderUnder(url, link) ?? []);
  // "hotel.example/@other.example" can also be read as an e-mail address at the other host.
  return remainders.find((rest) => !/[/#]@[^/ ]+\./.test(rest));
}

function unlistedLinkVerdict(text: string): Verdict {
  const url = parseAddress(text);
  const isPunycode = Boolean(url && /(^|\.)xn--/.test(url.hostname));
  const shown = showInvisible(text);
  const host = text.replace(/^[a-z]+:\/\/|[/?#].*/gi, '');
  const isMisleading = url && (url.username || url.password || isPunycode || hidesCapitalI(host));
  return {
    text: shown,
    listed: false,
    disguised: isPunycode || shown !== text,
    leadsTo: isMisleading ? url.hostname : undefined,
  };
}

/** Finds e-mail addresses, URLs and @handles. A WhatsApp link is replaced by its number, for the phone check. */
export const findAddresses: Finder = (text, known, report) => {
  const hotelNames = hostNames(known);

  /** Reports an address, and returns the text that replaces it. */
  function checkAddress(address: string): string {
    const number = whatsAppNumber(address);
    if (number) return `${REMOVED}${number}${REMOVED}`;
    if (EMAIL.test(address)) {
      // Whatever follows the domain is not part of the e-mail address.
      const [email = '', ...after] = address.split(/(?=[/?#])/);
      report(checkEmail(email, known));
      return REMOVED + scan(after.join(''));
    }
    const joined = JOINED_NUMBER.exec(address);
    const link = address.slice(0, joined?.index);
    const rest = remainderOfOwnLink(link, known);
    if (rest === undefined) report(unlistedLinkVerdict(address));
    else {
      report({ text: link, listed: true });
      // The hotel's link may contain someone else's. Its digits are dates and ids, so they skip the phone check.
      for (const word of markBoundaries(percentDecoded(rest)).match(WORD) ?? []) scan(word);
    }
    return REMOVED + (joined?.[0] ?? '');
  }

  /** Reports every address in a word, and returns the word without them. */
  function scan(word: string, following = ''): string {
    const span = firstAddress(word, hotelNames);
    if (!span) return word;
    const rest = word.slice(span.index + span.text.length);
    const doubtful = isProse(span.text, rest + following, hotelNames);
    if (doubtful) report({ text: span.text, listed: false, doubtful });
    // Prose stays in the text, since it may begin with the end of a phone number.
    return word.slice(0, span.index) + (doubtful ? span.text : checkAddress(span.text)) + scan(rest, following);
  }

  function checkOwnHandle(word: string, offset: number, fullText: string): string {
    const handle = HANDLE.exec(word)?.[1];
    if (!handle) return word;
    const before = fullText
      .slice(Math.max(0, offset - HANDLE_CONTEXT), offset)
      .split(/[@\n]/)
      .at(-1);
    const [after] = fullText
      .slice(offset + word.length)
      .slice(0, HANDLE_CONTEXT)
      .split(/[@\n,]/);
    const profiles = getProfiles(handle, `${before} ${after}`, known.links);
    if (profiles.length === 0) return word;
    report({ text: `@${handle}`, listed: true, profiles });
    return REMOVED;
  }

  return markBoundaries(text)
    .replace(WORD, checkOwnHandle)
    .replace(WORD, (word, offset: number, fullText: string) => scan(word, fullText.slice(offset + word.length)))
    .replace(CHANNEL_LIKE, (found) => {
      report({ text: showInvisible(found), listed: false, unreadable: true });
      return REMOVED;
    })
    .replaceAll('\t', '');
};
