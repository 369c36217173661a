import { emittedFiles } from '@/lib/emitted';

export const dynamic = 'force-static';

export function generateStaticParams(): { name: string }[] {
  return [...emittedFiles().keys()].map((name) => ({ name }));
}

/** These files are served from the site's root: the export moves them there, and a server rewrites their URLs. */
export async function GET(_request: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  return emittedFiles().get((await params).name)?.() ?? new Response(null, { status: 404 });
}
