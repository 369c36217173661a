import type { RouteTable } from '@/lib/routing/redirects';
import { WORKER, WORKER_FILE, assetsIgnore, wranglerConfig } from './cloudflare-workers';
import { headersFile } from './headers-file';
import { nginxConfig } from './nginx';
import { droppedLanguageRules, fixedRules, formerRules } from './redirect-rules';
import { parseRedirects, redirectsFile } from './redirects-file';
import { vercelConfig } from './vercel';

/** At the top of the export, for the host and not for guests. */
export const HOST_FILE_NAMES = [
  '_redirects',
  '_headers',
  'vercel.json',
  'nginx.conf',
  'wrangler.json',
  WORKER_FILE,
  '.assetsignore',
] as const;

export type HostFiles = Record<(typeof HOST_FILE_NAMES)[number], string>;

/**
 * The redirects and headers for each kind of host, by file name. Of the operator's `own` files in public/, the lists
 * are merged with ours, and a configuration takes the place of ours.
 */
export function hostFiles(table: RouteTable, siteName: string, own: Partial<HostFiles> = {}): HostFiles {
  const fixed = [...formerRules(table), ...fixedRules(table), ...droppedLanguageRules(table)];
  const rules = [...parseRedirects(own._redirects ?? '').rules, ...fixed];
  return {
    'vercel.json': vercelConfig(table, rules),
    'nginx.conf': nginxConfig(table, rules, HOST_FILE_NAMES),
    'wrangler.json': wranglerConfig(siteName),
    [WORKER_FILE]: WORKER,
    ...own,
    _redirects: redirectsFile(own._redirects ?? '', fixed),
    _headers: headersFile(own._headers ?? ''),
    '.assetsignore': assetsIgnore(own['.assetsignore'] ?? '', HOST_FILE_NAMES),
  };
}
