import { getRoutes, routeHref } from '@/lib/routing/routes';
import { getLanguages } from '@/lib/source/content';

/** The path for a name such as `room` or `de:room`. The hotel's first language is the fallback. */
function findHref(name: string): string | undefined {
  const [page, language] = name.split(':').reverse();
  const route = getRoutes().find((entry) => entry.page === page);
  return route && routeHref(getLanguages().find((own) => own === language) ?? getLanguages()[0], route.path);
}

/** The paths of the pages that `--pages` names. `all` is one page of each type, in turns in each language. */
export function listPageHrefs(names: string): string[] {
  const pageTypes = [...new Set(getRoutes().map(({ page }) => page))];
  const languages = getLanguages().toReversed();
  const oneOfEachType = pageTypes.map((page, index) => `${languages[index % languages.length]}:${page}`);
  return (names === 'all' ? oneOfEachType : names.split(',')).flatMap((name) => findHref(name) ?? []);
}
