import { localePath } from '@/lib/model/urls';
import type { PageId } from '@/lib/model/content-types';
import { PAGES, PAGE_IDS, listRoutes } from '@/lib/model/routes';
import { matchFile } from './entries';
import type { ReadContent } from './read-content';

/** The page that a path could belong to, even if that page is switched off, scheduled or invalid. */
export function findPossiblePage({ snapshot }: ReadContent, wanted: string): PageId | undefined {
  const isWanted = (path: string): boolean => path.toLowerCase() === wanted.toLowerCase();
  return PAGE_IDS.find((page) => {
    const { contentType, path, paged } = PAGES[page];
    if (paged && /\/page\/\d+$/.test(wanted)) return isWanted(`${path}/page/${wanted.split('/').at(-1)}`);
    if (!path.includes('{id}')) return isWanted(path);
    const ids = [...snapshot.texts.keys()].flatMap((file) => matchFile(contentType, file)?.id ?? []);
    return ids.some((id) => isWanted(path.replace('{id}', () => id)));
  });
}

/**
 * The path to use in place of a page that is off the site: its list, or else the home page.
 * Undefined if the page exists, in any letter case, or if no page could have this path.
 */
function findFallbackPath(content: ReadContent, wanted: string): string | undefined {
  const routes = listRoutes(content);
  const page = findPossiblePage(content, wanted);
  if (!page || routes.some(({ path }) => path.toLowerCase() === wanted.toLowerCase())) return undefined;
  const list = PAGES[page].paged ? page : PAGES[page].parent;
  return routes.find((route) => route.page === list)?.path ?? PAGES.home.path;
}

/** Where a former URL redirects while its target, such as "/en/spa", is off the site. The language is kept. */
export function findRedirectFallback(content: ReadContent, target: string): string | undefined {
  const [, language = '', ...segments] = target.split('/');
  const path = findFallbackPath(content, segments.join('/'));
  return path === undefined ? undefined : localePath(language, path);
}
