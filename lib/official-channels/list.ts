import { getEngine, type Engine } from '@/lib/booking/engine';
import { bookingLink } from '@/lib/booking/link';
import { parseSearch } from '@/lib/booking/search';
import { getChats } from '@/lib/hotel/messengers';
import { isSampleChat } from '@/lib/model/urls';
import { ENGINES } from '@/lib/model/engines';
import { teamContent, type Member } from '@/lib/model/content-types/team';
import { telHref } from '@/lib/model/phone';
import { hasPage } from '@/lib/routing/routes';
import { absoluteUrl } from '@/lib/seo/urls';
import { get, getHotel, getLanguages, getSiteSettings } from '@/lib/source/content';
import { commonLink, siteLink } from './own-links';
import type { KnownChannels, OwnLink } from './types';

/** What the page lists. */
export interface Channels {
  phones: string[];
  emails: string[];
  websites: string[];
  /** The camera, the social profiles and the sister hotels. */
  otherLinks: string[];
  ibans: string[];
}

/** Two searches that differ in every value, so whatever their booking links share identifies the hotel. */
const PROBE_SEARCHES = [
  'checkin=2030-01-10&checkout=2030-01-11&rooms=1&adults=1',
  'checkin=2031-02-20&checkout=2031-02-25&rooms=2&adults=4&children=3,5&promo=CODE',
];

function unique<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

export function engineLinks({ connected, startUrl, handoff }: Engine): OwnLink[] {
  if (!connected || handoff.format === 'request') return [];
  // A preset engine's start URL identifies the hotel, and every booking link extends it.
  if (handoff.format in ENGINES) return [{ url: startUrl }];
  const [first = '', second = ''] = PROBE_SEARCHES.map((query) =>
    bookingLink(handoff, parseSearch(new URLSearchParams(query), '2030-01-01')),
  );
  return [{ url: startUrl, exact: true }, commonLink(first, second)];
}

function getStaff(): Member[] {
  return hasPage('team') ? get(teamContent).members : [];
}

export function getChannels(): Channels {
  const { contact, liveCamera, social, sisterHotels } = getHotel();
  const chats = getChats().filter(({ account }) => !isSampleChat(account));
  const chatNumbers = getChats()
    .map(({ account }) => account)
    .filter((account) => !account.startsWith('@'));
  return {
    phones: unique([contact.phone, ...chatNumbers, ...contact.otherPhones]),
    emails: unique([contact.email, ...contact.otherEmails, ...getStaff().flatMap(({ email }) => email ?? [])]),
    websites: unique([contact.website ?? getSiteSettings().siteUrl ?? [], contact.otherWebsites].flat()),
    ibans: unique(contact.ibans),
    otherLinks: unique([liveCamera ?? [], [...chats, ...social, ...sisterHotels].map(({ url }) => url)].flat()),
  };
}

/** The listed channels plus every other URL that the site links guests to, so that none is reported as unlisted. */
export function getKnownChannels(): KnownChannels {
  const { phones, emails, websites, otherLinks, ibans } = getChannels();
  const sites = [...websites, absoluteUrl('/'), ...getHotel().sisterHotels.map(({ url }) => url)];
  const profiles = getStaff().flatMap(({ social }) => Object.values(social).flatMap((url) => url ?? []));
  return {
    phones: phones.map((phone) => telHref(phone).replace(/^tel:|;.*/g, '')),
    emails,
    links: unique([
      ...sites.map(siteLink),
      ...[...otherLinks, ...profiles].map((url) => ({ url })),
      ...getLanguages().flatMap((locale) => engineLinks(getEngine(locale))),
    ]),
    ibans,
  };
}
