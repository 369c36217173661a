import type { Locale } from '@/i18n/locales';
import type { Content } from '@/lib/model/content-type';
import { PAGES, PAGE_IDS, findPathInList, listRoutes } from '@/lib/model/routes';
import { VERSION_FILE } from '@/lib/model/version-file';
import { memoizeByObject } from '@/lib/model/memoize';
import { findPossiblePage } from './absent-pages';
import { getPageUrl, toStandardPath } from './page-urls';
import { decodeUrlPart } from './urls';
import type { ReadContent } from './read-content';

const indexFiles = memoizeByObject(
  (files: readonly string[]) => new Map(files.map((file) => [file.normalize('NFC'), file])),
);

/** The file of public/ at a URL path, by its name in the snapshot. Letter case matters, as on the host. */
export function findPublicFile({ snapshot }: ReadContent, urlPath: string): string | undefined {
  const wanted = `public${decodeUrlPart(urlPath)}`;
  const files = indexFiles(snapshot.files);
  return files.get(wanted) ?? files.get(`${wanted.replace(/\/$/, '')}/index.html`);
}

/**
 * Whether the build emits the file at a URL path. It is false while the file's feature is switched off, and undefined
 * for a path that is not one of the files that a hotel may link to.
 */
function hasGeneratedFile(content: Content, urlPath: string): boolean | undefined {
  if (urlPath === '/food.menu.json') return listRoutes(content).some(({ page }) => page === 'menu');
  const names = [
    'sitemap.xml',
    'robots.txt',
    VERSION_FILE,
    'favicon.ico',
    'apple-touch-icon.png',
    ...content.languages.flatMap((code) => [
      `factsheet_${code}.pdf`,
      `restaurants_${code}.json`,
      `search_${code}.json`,
    ]),
  ];
  return names.includes(urlPath.slice(1)) || undefined;
}

/**
 * Makes the function that resolves a link beginning with "/", in a text written in `language` and shown on the pages
 * of `locale`. It returns the href, null for a page that is switched off, or undefined where nothing has that URL.
 */
export function siteLinkResolver(
  content: ReadContent,
  language: Locale,
  locale: Locale = language,
): (target: string) => string | null | undefined {
  return (target) => {
    const [, urlPath = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(target) ?? [];
    const file = findPublicFile(content, urlPath);
    if (file) return file.slice('public'.length).split('/').map(encodeURIComponent).join('/') + query + hash;
    const generated = hasGeneratedFile(content, urlPath);
    if (generated !== undefined) return generated ? target : null;

    const segments = decodeUrlPart(urlPath).toLowerCase().split('/').filter(Boolean);
    const named = content.languages.find((code) => code.toLowerCase() === segments[0]);
    const written = toStandardPath(content, segments.slice(named ? 1 : 0).join('/'), named ?? language).toLowerCase();
    const routes = listRoutes(content);
    const aliased = PAGE_IDS.find((page) => PAGES[page].aliases?.includes(written));
    const isPath = routes.some(({ path }) => path.toLowerCase() === written);
    const wanted = aliased && !isPath ? PAGES[aliased].path.toLowerCase() : written;
    const page = findPossiblePage(content, wanted);
    // A list that has become shorter has lost its later pages.
    const route =
      routes.find(({ path }) => path.toLowerCase() === wanted) ??
      routes.find((other) => other.page === page && PAGES[page].paged);
    if (!route) return page ? null : undefined;

    // When a text is the fallback for a missing translation, its links stay in the reader's language.
    const shownIn = named && named !== language ? named : locale;
    // An anchor such as "#question-pets" may be on a later page of a long list.
    const entryId = hash.slice(1).replace(/^[a-z]+-/, '');
    return getPageUrl(content, findPathInList(content, route.page, entryId) ?? route.path, shownIn) + query + hash;
  };
}
