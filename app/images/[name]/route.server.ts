import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { IMMUTABLE, REVALIDATE } from '@/lib/hosts/caching';
import { ICON_NAMES } from '@/lib/photos/icons';
import { photoCachePath, listRenditionNames } from '@/lib/photos/manifest';
import { readServerFiles } from '@/lib/emitted/server-files';

const TYPES: Record<string, string> = {
  '.avif': 'image/avif',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
};

/** Serves the photo cache under `next dev` and `next start`. A static export has copies of the files instead. */
export async function GET(_request: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const { name } = await params;
  const isIcon = ICON_NAMES.some((icon) => icon === name);
  const isKnown = isIcon || (readServerFiles()?.pictures ?? listRenditionNames()).includes(name);
  const data = isKnown && (await readFile(/*turbopackIgnore: true*/ photoCachePath(name)).catch(() => undefined));
  if (!data) return new Response(null, { status: 404 });
  const headers = { 'Content-Type': TYPES[path.extname(name)] ?? '', 'Cache-Control': isIcon ? REVALIDATE : IMMUTABLE };
  return new Response(data, { headers });
}
