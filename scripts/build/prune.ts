import { localePath } from '@/lib/model/urls';
import type { RouteTable } from '@/lib/routing/redirects';

/**
 * The files of Next's export that must not be deployed:
 *
 * - Pages that the route table lacks. Next writes a file even for a page that is switched off, and a second copy of
 *   404.html, and a host would serve both with status 200.
 * - The `.txt` payloads for Next's router, which the site's plain links never fetch.
 *
 * The hotel's own files in public/ are copied in later.
 */
export function findUnwantedFiles(
  exported: string[],
  { locales, paths }: Pick<RouteTable, 'locales' | 'paths'>,
): string[] {
  const pages = locales.flatMap((locale) => paths.map((path) => `${localePath(locale, path)}.html`));
  const wanted = new Set([...pages, '/index.html', '/404.html', '/robots.txt']);
  return exported.filter((file) => /\.(html|txt)$/.test(file) && !wanted.has(`/${file}`));
}
