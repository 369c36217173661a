import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { HOST_FILE_NAMES, hostFiles } from '@/lib/hosts';
import { parseRedirects } from '@/lib/hosts/redirects-file';
import { getRouteTable } from '@/lib/routing/routes';
import { absoluteUrl } from '@/lib/seo/urls';
import { diagnosticToString } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { isFile } from '../support/files';

/** Netlify's builders and its command line set these. */
const isNetlifyBuild = (): boolean => [process.env.NETLIFY, process.env.NETLIFY_LOCAL].includes('true');

/** Writes every host's files into an export, with the hotel's own from `publicDir`. */
export function writeHostFiles(exportDir: string, publicDir: string, forNetlify = isNetlifyBuild()): void {
  const names = HOST_FILE_NAMES.filter((name) => isFile(path.join(publicDir, name)));
  const own = Object.fromEntries(names.map((name) => [name, readFileSync(path.join(publicDir, name), 'utf8')]));
  const siteName = new URL(absoluteUrl('/')).hostname + (getSettings().noindex ? '-staging' : '');
  for (const [name, text] of Object.entries(hostFiles(getRouteTable(), siteName, own, forNetlify))) {
    writeFileSync(path.join(exportDir, name), text);
  }

  for (const line of parseRedirects(own._redirects ?? '').otherLines) {
    const cause = 'This is not a plain redirect, so it is only in _redirects, and not in nginx.conf or vercel.json.';
    const fix = 'On nginx or Vercel, write it as "/old /new 301", or set it up on the host.';
    console.warn(`Warning: ${diagnosticToString({ file: 'public/_redirects', place: `line ${line}`, cause, fix })}\n`);
  }
}
