import { publishedFiles } from '@/lib/published';

export const dynamic = 'force-static';

export function generateStaticParams(): { name: string }[] {
  return [...publishedFiles().keys()].map((name) => ({ name }));
}

/** The export moves these files to the top of the site, and a server rewrites their addresses to here. */
export async function GET(_request: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  return publishedFiles().get((await params).name)?.() ?? new Response(null, { status: 404 });
}
