import type { MetadataRoute } from 'next';
import { absoluteUrl } from '@/lib/seo/urls';
import { getSettings } from '@/lib/source/settings';

export const dynamic = 'force-static';

export default function robots(): MetadataRoute.Robots {
  // A staging copy is not disallowed: a crawler has to fetch a page to see its noindex.
  const sitemap = getSettings().noindex ? undefined : absoluteUrl('/sitemap.xml');
  return { rules: { userAgent: '*', allow: '/' }, sitemap };
}
