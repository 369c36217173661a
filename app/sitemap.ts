import type { MetadataRoute } from 'next';
import { localePath } from '@/lib/model/urls';
import { getRoutes } from '@/lib/routing/routes';
import { absoluteUrl } from '@/lib/seo/urls';
import { getLanguages } from '@/lib/source/content';

export const dynamic = 'force-static';

export default function sitemap(): MetadataRoute.Sitemap {
  return getRoutes()
    .filter((route) => !route.noindex && !route.canonical)
    .flatMap(({ path }) => getLanguages().map((locale) => ({ url: absoluteUrl(localePath(locale, path)) })));
}
