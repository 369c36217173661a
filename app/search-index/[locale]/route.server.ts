import { routeHref } from '@/lib/routing/routes';
import { buildSearchIndex } from '@/lib/search/build-index';
import { getLanguages } from '@/lib/source/content';

export const dynamic = 'force-dynamic';

/** Under `next dev` no pages are built to read the index from, so this asks the running server for them. */
export async function GET(request: Request, { params }: { params: Promise<{ locale: string }> }): Promise<Response> {
  const { locale } = await params;
  if (process.env.NODE_ENV === 'production' || !getLanguages().includes(locale))
    return new Response(null, { status: 404 });
  const readHtml = async (path: string): Promise<string> =>
    (await fetch(new URL(routeHref(locale, path), request.url))).text();
  return Response.json(await buildSearchIndex(locale, readHtml));
}
