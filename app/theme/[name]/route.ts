import { IMMUTABLE } from '@/lib/hosts/caching';
import { getLanguages, getTheme } from '@/lib/source/content';
import { themeAssets } from '@/lib/theme/emitted';
import { cacheBetweenBuilds } from '@/lib/source/build-cache';

export const dynamic = 'force-static';

export async function generateStaticParams(): Promise<{ name: string }[]> {
  return [...(await themeAssets(getTheme(), getLanguages())).keys()].map((name) => ({ name }));
}

/** Serves the theme's style sheets, the fonts, the logos and the mask for the banner's edge. */
export async function GET(_request: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const { name } = await params;
  const asset = (await themeAssets(getTheme(), getLanguages())).get(name);
  if (!asset) return new Response(null, { status: 404 });
  const headers = { 'Content-Type': asset.type, 'Cache-Control': IMMUTABLE };
  return new Response(new Uint8Array(await cacheBetweenBuilds(name, asset.url, asset.generate)), { headers });
}
