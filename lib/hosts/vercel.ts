import { LANGUAGE_COOKIE } from '@/lib/browser/storage';
import { resolvePath, type RouteTable } from '@/lib/routing/redirects';
import { HASHED_FOLDERS, IMMUTABLE, REVALIDATE } from './caching';
import { unprefixedRules } from './redirect-rules';
import type { Redirect } from './redirects-file';
import { SECURITY_HEADERS } from './security-headers';
import { VERSION_FILE, VERSION_FILE_HEADERS } from '../model/version-file';

/** Vercel drops ".html" and a trailing slash before it looks at the rules. */
function toVercelSource(from: string): string {
  const clean = from.replace(/(\/index)?\.html$|\/$/, '') || '/';
  return clean.replace(/[()+]|:(?![A-Za-z])/g, '\\$&').replace(/\*$/, ':splat(.*)');
}

function headerRule(folder: string, headers: Record<string, string>): object {
  return { source: `${folder}(.*)`, headers: Object.entries(headers).map(([key, value]) => ({ key, value })) };
}

export function vercelConfig(table: RouteTable, rules: Redirect[]): string {
  const has = [{ type: 'cookie', key: LANGUAGE_COOKIE.name, value: `(?<language>${table.locales.join('|')})` }];
  const redirects = rules
    .map((rule) => ({ ...rule, source: toVercelSource(rule.from) }))
    // Vercel applies redirects before it looks for a file, so a rule must not hide a page.
    .filter(({ source, force }) => force || resolvePath(source, undefined, table).kind !== 'page')
    .filter(({ source }, index, all) => all.findIndex((rule) => rule.source === source) === index)
    .map(({ source, to, status }) => ({ source, destination: to, statusCode: status }));
  const config = {
    framework: null,
    cleanUrls: true,
    trailingSlash: false,
    redirects: [
      ...redirects,
      ...unprefixedRules(table).flatMap(({ from, to }) => [
        { source: from, has, destination: `/:language${to}`, statusCode: 307 },
        { source: from, destination: `/${table.locales[0]}${to}`, statusCode: 307 },
      ]),
    ],
    // The last rule that matches wins.
    headers: [
      headerRule('/', { ...SECURITY_HEADERS, 'Cache-Control': REVALIDATE }),
      headerRule(`/${VERSION_FILE}`, VERSION_FILE_HEADERS),
      ...HASHED_FOLDERS.map((folder) => headerRule(folder, { 'Cache-Control': IMMUTABLE })),
    ],
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}
