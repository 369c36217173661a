import { getHost, getPath } from './profiles';
import type { OwnLink } from './types';

/** Query parameters for tracking, language and currency, which never identify a page's owner. */
const IGNORED_PARAMETER = /^(utm_\w+|gclid|fbclid|igsh|igshid|mibextid|si|hl|lang|locale|cur)$|language|currency/i;

function significantQuery(url: URL): [string, string][] {
  return [...url.searchParams].filter(([name]) => !IGNORED_PARAMETER.test(name));
}

/** Whether every value of the parameter is this one. An engine may ignore the case of names, or use the last value. */
function hasOnlyValue(url: URL, [name, value]: [string, string]): boolean {
  const given = significantQuery(url).filter(([other]) => other.toLowerCase() === name.toLowerCase());
  return given.length > 0 && given.every(([, other]) => other === value);
}

/** The rest of a path or hash after the prefix, or undefined unless the prefix ends at a segment boundary. */
function stripPrefix(part: string, own: string): string | undefined {
  const start = own.replace(/\/$/, '');
  const rest = part.slice(start.length);
  return part.startsWith(start) && (!start || /^($|[/?&])/.test(rest)) ? rest : undefined;
}

/** The path, hash and query that a URL adds to one of the hotel's links, or undefined if it is not under that link. */
export function remainderUnder(url: URL, link: OwnLink): string | undefined {
  const own = new URL(link.url);
  const path = stripPrefix(getPath(url), getPath(own));
  const hash = stripPrefix(url.hash, own.hash);
  if (getHost(url) !== getHost(own) || url.port !== own.port || path === undefined || hash === undefined)
    return undefined;
  if (!significantQuery(own).every((parameter) => hasOnlyValue(url, parameter))) return undefined;

  const query = significantQuery(url).filter(([name]) => !own.searchParams.has(name));
  if (link.exact && (path.length > 1 || hash || query.length > 0)) return undefined;
  return [path, hash, ...query.flat()].join(' ');
}

/** What two booking links for different searches have in common, which is the part that identifies the hotel. */
export function commonLink(first: string, second: string): OwnLink {
  const a = new URL(first);
  const b = new URL(second);
  const commonStart = (part: 'pathname' | 'hash'): string => {
    const otherSegments = b[part].split(/(?=[/?&])/);
    const segments = a[part].split(/(?=[/?&])/);
    const end = segments.findIndex((segment, index) => segment !== otherSegments[index]);
    return (end < 0 ? segments : segments.slice(0, end)).join('');
  };
  const url = new URL(a.origin + commonStart('pathname') + commonStart('hash'));
  url.search = String(
    new URLSearchParams(significantQuery(a).filter((parameter) => parameter[1] && hasOnlyValue(b, parameter))),
  );
  return { url: url.href };
}

/** Removes a path that is only a language, since "other.example/tr" refers to the whole site. */
export function siteLink(url: string): OwnLink {
  return { url: url.replace(/^(https?:\/\/[^/]+)\/[a-z]{2}(-[a-z]{2})?\/?$/i, '$1') };
}
