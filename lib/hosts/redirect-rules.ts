import { resolvePath, type RouteTable } from '@/lib/routing/redirects';
import { encodeUrl, type Redirect } from './redirects-file';

const withLeadingSlash = (path: string): string => (path ? `/${path}` : '');

/** Cloudflare reads 2,000 plain rules, and the site's other rules and the hotel's own need some of them. */
const MAX_FORMER_RULES = 1800;

/** Returns a path in the minimal encoding that a browser sends ("&"), and in the full one that a site may use ("%26"). */
function listEncodings(path: string): string[] {
  const encoded = encodeURI(decodeURIComponent(path).normalize().toWellFormed());
  const escape = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return [encoded, encoded.replace(/[!$&'()+,;=@]/g, escape)];
}

/** Cloudflare distinguishes a URL with a trailing slash from one without, and a former site may have used either. */
function rulesFor(path: string, to: string): Redirect[] {
  return (/\.\w+$/.test(path) ? [path] : [path, `${path}/`]).map((from) => ({ from, to, status: 301 }));
}

/** Hosts do not decode a path, so each former URL is listed as written, and in other encodings up to the limit. */
export function formerRules({ former = [] }: RouteTable): Redirect[] {
  const rules = [
    ...former.flatMap(([path, to]) => rulesFor(encodeUrl(path), to)),
    ...former.flatMap(([path, to]) => listEncodings(path).flatMap((encoded) => rulesFor(encoded, to))),
  ];
  return [...new Map(rules.map((rule) => [rule.from, rule])).values()].slice(0, MAX_FORMER_RULES);
}

/** Redirects aliases, such as `/de/ski` to `/de/SkiInner`. They are permanent, and the same for every guest. */
export function fixedRules({ locales, aliases }: RouteTable): Redirect[] {
  return locales.flatMap((locale) =>
    Object.entries(aliases).map(([alias, path]) => ({
      from: `/${locale}/${alias}`,
      to: `/${locale}${withLeadingSlash(path)}`,
      status: 301,
    })),
  );
}

/** Redirects former languages, such as `/ru/room` to `/de/room`. These are temporary, because a language may return. */
export function formerLanguageRules(table: RouteTable): Redirect[] {
  return (table.formerLanguages ?? []).flatMap((code) => {
    const home = resolvePath(`/${code}`, undefined, table);
    if (home.kind !== 'redirect') return [];
    return [
      { from: `/${code}`, to: home.path },
      { from: `/${code}/`, to: home.path },
      { from: `/factsheet_${code}.pdf`, to: `/factsheet_${home.path.slice(1)}.pdf` },
      { from: `/${code}/*`, to: `${home.path}/:splat` },
    ].map((rule) => ({ ...rule, status: 302 }));
  });
}

/**
 * Redirects URLs without a language, and `to` is the target below the language. They need a host that reads the `lang`
 * cookie. On other hosts, the scripts of "/" and 404.html redirect the guest.
 */
export function unprefixedRules({ paths, aliases }: RouteTable): Pick<Redirect, 'from' | 'to'>[] {
  return [
    ...paths.map((path) => ({ from: `/${path}`, to: withLeadingSlash(path) })),
    ...Object.entries(aliases).map(([alias, path]) => ({ from: `/${alias}`, to: withLeadingSlash(path) })),
  ];
}
