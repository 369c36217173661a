import type { EngineFormat, Visit } from '@/lib/model/engine-format';
import { splitUrl, withQueries } from '../address';

/** What analytics and advertising added to the address on the visit on which it was copied. */
const TRACKING = /^(_ga|_gl|gclid|fbclid|yclid|msclkid)$/;

/** Matches the names of the parameters in which the engine takes a stay or a room. */
function stayNames({ stay, roomParameter }: EngineFormat): RegExp {
  const pairs = [stay.dates, stay.totals, stay.split, roomParameter && `${roomParameter}=`].join('&').split('&');
  const names = pairs.filter((pair) => pair.includes('=')).map((pair) => pair.replace(/=.*/, ''));
  return new RegExp(
    `^(${names.map((name) => name.replace(/[[\]]/g, '\\$&').replace(/\{\w+\}/g, '\\d+')).join('|')})$`,
    'i',
  );
}

export function visitOf(tag: string, currency: string): Visit {
  const { language, region } = new Intl.Locale(tag).maximize();
  return { language, locale: region ? `${language}-${region}` : language, currency };
}

/**
 * The engine's start page, from an address that a hotel may have copied in the middle of a search: without that search,
 * and in the guest's language. `keepPath` is for an address that the hotel has written for this very language.
 */
export function startPage(engine: EngineFormat, address: string, visit: Visit, keepPath: boolean): string {
  const { origin, pathname, href } = new URL(address);
  const { query, hash } = splitUrl(href);
  const dropped = [stayNames(engine), TRACKING, engine.stale];
  const isStale = (pair: string): boolean =>
    [...new URLSearchParams(pair).keys()].some((name) => dropped.some((names) => names?.test(name)));
  const kept = query.split('&').filter((pair) => !isStale(pair));
  const path = keepPath ? pathname : (engine.path?.(pathname, visit) ?? pathname);
  // Some engines keep a search after the "#".
  const anchor = hash.includes('=') && isStale(hash.slice(1)) ? '' : hash;
  return withQueries(origin + path + anchor, kept.join('&'), engine.settings?.(visit));
}
