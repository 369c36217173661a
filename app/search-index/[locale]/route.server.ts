import { routeHref } from '@/lib/routing/routes';
import { buildSearchIndex } from '@/lib/search/build-index';
import type { SearchIndex } from '@/lib/search/types';
import { getContent, getLanguages } from '@/lib/source/content';

export const dynamic = 'force-dynamic';

/** Rendering every page is slow, so the index is kept until the language or the content changes. */
let cached: { key: string; index: SearchIndex } | undefined;

/** Under `next dev` no pages are built to read the index from, so this asks the running server for them. */
export async function GET(request: Request, { params }: { params: Promise<{ locale: string }> }): Promise<Response> {
  const { locale } = await params;
  if (process.env.NODE_ENV === 'production' || !getLanguages().includes(locale)) {
    return new Response(null, { status: 404 });
  }

  async function readHtml(path: string): Promise<string> {
    const response = await fetch(new URL(routeHref(locale, path), request.url));
    return response.text();
  }

  const { today, snapshot } = getContent();
  const key = [locale, today, ...snapshot.texts].join();
  if (cached?.key !== key) cached = { key, index: await buildSearchIndex(locale, readHtml) };
  return Response.json(cached.index);
}
