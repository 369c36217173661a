import type { Content } from '@/lib/model/content-type';
import { listRoutes } from '@/lib/model/routes';

/**
 * Whether the build emits the file at a URL path. It is false while the file's feature is switched off, and undefined
 * for a path that is not one of the files that a hotel may link to.
 */
export function hasGeneratedFile(content: Content, urlPath: string): boolean | undefined {
  if (urlPath === '/food.menu.json') return listRoutes(content).some(({ page }) => page === 'menu');
  const names = [
    'sitemap.xml',
    'robots.txt',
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
