// A hotel may copy its engine's URL in the middle of a search. These functions remove that search from it.
import { splitUrl } from '../url';
import { CAMPAIGN_PARAMETER } from '../search-query';

/** Whether analytics or advertising added this parameter. `utm_*` does not count, because a hotel may write it on purpose. */
function isTracking(name: string): boolean {
  return ['_ga', '_gl'].includes(name) || (CAMPAIGN_PARAMETER.test(name) && !name.startsWith('utm_'));
}

/** Whether a parameter belongs to the search of whoever copied the URL. */
type IsStale = (name: string, value: string) => boolean;

export function withoutStaleParameters(url: string, isStale: IsStale): string {
  function clean(query: string): string {
    const isKept = (pair: string): boolean =>
      [...new URLSearchParams(pair)].every(([name, value]) => !isTracking(name) && !isStale(name, value));
    return query.split('&').filter(isKept).join('&');
  }
  // Some engines keep a search after the "#", either as a bare query or after a route such as "#/rooms?".
  function cleanHash(hash: string): string {
    const [, route = '', query] = /^#([^=]*\?)?(.*=.*)$/.exec(hash) ?? [];
    if (!query) return hash;
    const kept = (route + clean(query)).replace(/\?$/, '');
    return kept && `#${kept}`;
  }

  const { path, query, hash } = splitUrl(url);
  const keptQuery = clean(query);
  return path + (keptQuery && `?${keptQuery}`) + cleanHash(hash);
}

const DATE = /\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}/;
const STARTS_WITH_DATE = new RegExp(`^(${DATE.source})($|\\D)`);
/** A path segment that is a date, and all the segments after it. */
const PATH_FROM_DATE = new RegExp(`/(${DATE.source})(/.*)?$`);
/** The usual names of a stay's parameters, in lower case and without digits or punctuation. */
const STAY_PARAMETER =
  /^(check(in|out)(date)?|arriv(e|al)(date)?|depart(ure)?(date)?|(num|no)?(nights|rooms|adults?|child(ren)?|kids|infants|guests)|(child(ren)?)?ages?)$/;

/**
 * For an engine that the site does not know by name. A search is recognised by its dates, by the usual names of its
 * parameters, and by `formatParameters`, which the hotel's own format sends.
 */
export function withoutSearch(url: string, formatParameters: (string | undefined)[]): string {
  const { path, query, hash } = splitUrl(url);
  const isStale: IsStale = (name, value) =>
    formatParameters.includes(name) ||
    STARTS_WITH_DATE.test(value) ||
    STAY_PARAMETER.test(name.toLowerCase().replace(/[^a-z]/g, ''));
  return withoutStaleParameters(`${path.replace(PATH_FROM_DATE, '/')}?${query}${hash}`, isStale);
}
