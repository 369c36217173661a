// The editor's files that depend on the hotel: its page, with the security policy, and its set-up.
import { escapeUTF8 } from 'entities';
import { apiRoot, type EditorSetup, type Repository } from '@/editor/setup';
import { hotelContent } from '@/lib/model/content-types/hotel';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import { DiagnosticError } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { inspectSite } from '../check/inspect';
import { sampleFiles } from '../check/sample-files';

/** No other page may frame the editor, and no search engine should list it. */
export const EDITOR_HEADERS = {
  'X-Frame-Options': 'DENY',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
  'Cache-Control': 'no-cache',
};

/** The token in this page can write to the whole repository, so the page may only run its own scripts and contact one server. */
function buildContentSecurityPolicy(repository: Repository): string {
  const servers = [...new Set([apiRoot(repository), repository.server].map((url) => new URL(url).origin))].join(' ');
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline' blob:",
    "font-src 'self' blob:",
    `img-src 'self' blob: data: ${servers}`,
    'media-src blob:',
    'frame-src blob:',
    'manifest-src blob:',
    `connect-src 'self' blob: data: ${servers}`,
    "base-uri 'self'",
    "form-action 'none'",
  ].join('; ');
}

export function editorPage({ repository, hotelName }: EditorSetup): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escapeUTF8(buildContentSecurityPolicy(repository))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${escapeUTF8(hotelName)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/editor.css">
<script type="module" src="/editor.js"></script>
<body><header class="ed-bar"></header><div id="nc-root"></div></body>
</html>
`;
}

/** Errors in the content do not make this fail, because the editor is where they get fixed. */
export async function readSetup(repository: Repository): Promise<EditorSetup> {
  const { inspection, photos, settings } = await inspectSite();
  const { content } = inspection;
  const formatError = inspection.errors.find(({ code }) => code === 'olderFormat' || code === 'newerFormat');
  if (formatError) throw new DiagnosticError([formatForTerminal(formatError)]);
  const { siteUrl, bookingUrl, emailKeys, noindex } = settings;
  return {
    repository,
    hotelName: content.find(hotelContent)?.name ?? '',
    languages: content.languages,
    siteUrl,
    launch: {
      settings: { siteUrl, bookingUrl, emailKeys, noindex },
      samplePictures: photos.filter(({ sample }) => sample).map(({ src }) => PHOTO_FOLDER + src),
      sampleFiles: sampleFiles(content),
    },
  };
}
