import type { RouteTable } from '@/lib/routing/redirects';
import { WORKER, WORKER_FILE, wranglerConfig } from './cloudflare-workers';
import { headersFile } from './headers-file';
import { nginxConfig } from './nginx';
import { formerLanguageRules, aliasRules, formerUrlRules } from './redirect-rules';
import { parseRedirects, redirectsFile, type Redirect } from './redirects-file';
import { vercelConfig } from './vercel';

/** The hosts' configuration files, at the top level of the export. */
export const HOST_FILE_NAMES = [
  '_redirects',
  '_headers',
  'vercel.json',
  'nginx.conf',
  'wrangler.json',
  WORKER_FILE,
  '.assetsignore',
  '.vercelignore',
] as const;

/** The file in the export folder that lists the files which builds wrote there. */
export const EXPORT_LIST = '.build-files';

/** No host may serve these. */
export const HIDDEN_FILES = [...HOST_FILE_NAMES, EXPORT_LIST];

export type HostFiles = Record<(typeof HOST_FILE_NAMES)[number], string>;

const atRoot = (name: string): string => `/${name}`;
const ignoreFile = (patterns: string[], own = ''): string => `${[...patterns, own].join('\n').trim()}\n`;

/**
 * Cloudflare Pages and Netlify serve every file that no rule hides, and no one rule suits both. Cloudflare's rules
 * cannot have status 404, but a rewrite to a missing file gives it. Netlify needs a forced rule, which Cloudflare
 * rejects.
 */
function hidingRules(forNetlify: boolean): Redirect[] {
  const rule = forNetlify ? { to: '/404.html', status: 404, force: true } : { to: '/_not-found', status: 200 };
  return HIDDEN_FILES.map((name) => ({ from: atRoot(name), ...rule }));
}

/**
 * The redirects and headers for each kind of host, by file name. `own` has the hotel's versions from public/.
 * Its _redirects, _headers and ignore files are merged with ours, and its other files replace ours.
 */
export function hostFiles(
  table: RouteTable,
  siteName: string,
  own: Partial<HostFiles> = {},
  forNetlify = false,
): HostFiles {
  const fixed = [...formerUrlRules(table), ...aliasRules(table), ...formerLanguageRules(table)];
  const rules = [...parseRedirects(own._redirects ?? '').rules, ...fixed];
  // Vercel needs its own two files in the upload, and does not serve them.
  const notForVercel = HIDDEN_FILES.filter((name) => !name.includes('vercel'));
  return {
    'vercel.json': vercelConfig(table, rules),
    'nginx.conf': nginxConfig(table, rules, HOST_FILE_NAMES),
    'wrangler.json': wranglerConfig(siteName),
    [WORKER_FILE]: WORKER,
    ...own,
    _redirects: redirectsFile(own._redirects ?? '', [...fixed, ...hidingRules(forNetlify)]),
    _headers: headersFile(own._headers ?? ''),
    '.assetsignore': ignoreFile(['.*', '!.well-known', ...HOST_FILE_NAMES.map(atRoot)], own['.assetsignore']),
    '.vercelignore': ignoreFile(notForVercel.map(atRoot), own['.vercelignore']),
  };
}
