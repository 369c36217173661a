import type { KnownChannels } from './types';

/** Each pair is a character and the Latin letter that it resembles. "i" and "l" are treated as the same letter. */
const LOOK_ALIKE_PAIRS =
  'аa вb еe кk мm нh оo рp сc тt уy хx іl ѕs јj αa εe ιl κk νv οo ρp τt υu 0o 1l 3e 5s il ıl'.split(' ');
const LOOKS_LIKE = new Map(LOOK_ALIKE_PAIRS.map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** Shorter names, such as the "t" of t.me, occur in too many words. */
const MIN_NAME_LENGTH = 4;

/** Maps texts that look alike to one string: "exampIe", "examp1e" and "exarnple" have the skeleton of "example". */
export function toSkeleton(text: string): string {
  const letters = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}-]/gu, '');
  return [...letters]
    .map((letter) => LOOKS_LIKE.get(letter) ?? letter)
    .join('')
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');
}

/** The skeleton of each of the hotel's hosts' longest label before the TLD: "karcam" for www.karcam.example. */
export function hostNames({ links, emails }: KnownChannels): string[] {
  const hosts = [...links.map(({ url }) => new URL(url).hostname), ...emails.map((email) => email.replace(/.*@/, ''))];
  const hotelNames = hosts.map((host) => {
    const labels = host.split('.').slice(0, -1);
    return labels.sort((a, b) => b.length - a.length)[0] ?? '';
  });
  return hotelNames.filter((name) => name.length >= MIN_NAME_LENGTH).map(toSkeleton);
}

export function containsHotelName(host: string, hotelNames: string[]): boolean {
  const skeleton = toSkeleton(host);
  return hotelNames.some((name) => skeleton.includes(name));
}

/** In most fonts, a capital "I" among lower-case letters looks like an "l". */
export function hidesCapitalI(host: string): boolean {
  return /[a-z]I/.test(host);
}
