// The editor's files that depend on the hotel: its page, with its colours and its security policy, and its set-up.
import { readFileSync } from 'node:fs';
import { escapeUTF8 } from 'entities';
import { buildMenu } from '@/editor/entries/collections';
import { pickLanguage } from '@/editor/languages';
import { SETUP_ID, apiRoot, type EditorSetup, type Repository } from '@/editor/setup';
import { hotelContent, ownWebsite } from '@/lib/model/content-types/hotel';
import { themeContent, type Theme } from '@/lib/model/content-types/theme';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import { DiagnosticError } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import type { Asset } from '@/lib/theme/assets';
import { themeCss } from '@/lib/theme/css';
import { getThemeChoices } from '@/lib/theme/designs';
import { PUBLIC_LOGO, getLogos } from '@/lib/theme/logo';
import { scriptJson } from '@/lib/browser/inline-script';
import { inspectSite } from '../check/inspect';
import { sampleFiles } from '../check/sample-files';
import type { PageFiles } from './page-files';

export interface HotelPage {
  setup: EditorSetup;
  html: string;
}

/** The token in this page can write to the whole repository, so the page may only run its own scripts and reach few servers. */
function buildContentSecurityPolicy({ repository, siteUrl }: EditorSetup): string {
  const servers = [apiRoot(repository), repository.server, siteUrl].flatMap((url) => (url ? new URL(url).origin : []));
  return [
    "default-src 'none'",
    // The decoder for an iPhone's photos is WebAssembly.
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self' blob:",
    "img-src 'self' blob: data:",
    `connect-src 'self' ${[...new Set(servers)].join(' ')}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** The editor looks the same whatever the design, so it always takes the chalet's colours. */
function renderPage(setup: EditorSetup, theme: Theme, language: string, files: PageFiles): string {
  const scripts = files.listFirstScripts(setup.repository.backend);
  const headingFont = `@font-face{font-family:heading;src:url(/fonts/${getThemeChoices(theme).fontPair}-heading.woff2);font-display:swap}`;
  return `<!doctype html>
<html lang="${escapeUTF8(language)}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escapeUTF8(buildContentSecurityPolicy(setup))}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="robots" content="noindex">
<title>${escapeUTF8(setup.hotelName)}</title>
<link rel="icon" href="${escapeUTF8(setup.logo?.url ?? 'data:,')}">
<style>${themeCss({ ...theme, design: 'chalet' }, undefined)}${headingFont}</style>
<link rel="stylesheet" href="${files.styleSheet}">
<link rel="preload" as="fetch" href="${files.catalogues[pickLanguage([language])]}" crossorigin>
${scripts.map((url) => `<link rel="modulepreload" href="${url}">`).join('\n')}
<script type="module" src="${files.script}"></script>
<script type="application/json" id="${SETUP_ID}">${scriptJson(setup)}</script>
<body><div id="app"></div></body>
</html>
`;
}

async function readLogo(theme: Theme): Promise<EditorSetup['logo']> {
  const { onDark, onLight } = await getLogos(theme);
  const logo = onDark ?? onLight;
  if (!logo) return undefined;
  const { type = 'image/svg+xml', generate = () => readFileSync(PUBLIC_LOGO) } = logo as Partial<Asset>;
  const url = `data:${type};base64,${(await generate()).toString('base64')}`;
  return { url, showsName: theme.logo.showName, needsWhite: !onDark };
}

/** Errors in the content do not make this fail, because the editor is where they get fixed. */
export async function readHotelPage(
  repository: Repository,
  files: PageFiles,
  overrides: Partial<EditorSetup> = {},
): Promise<HotelPage> {
  const { inspection, photos, settings } = await inspectSite();
  const { content } = inspection;
  const formatError = inspection.errors.find(({ code }) => code === 'olderFormat' || code === 'newerFormat');
  if (formatError) throw new DiagnosticError([formatForTerminal(formatError)]);
  const { siteUrl, bookingUrl, emailKeys, noindex } = settings;
  const theme = content.find(themeContent) ?? themeContent.schema.parse({});
  const website = ownWebsite(content);
  const setup: EditorSetup = {
    repository,
    hotelName: content.find(hotelContent)?.name ?? '',
    logo: await readLogo(theme).catch(() => undefined),
    menu: buildMenu(),
    siteUrl: siteUrl ?? (website && new URL(website).origin),
    launch: {
      settings: { siteUrl, bookingUrl, emailKeys, noindex },
      samplePictures: photos.filter(({ sample }) => sample).map(({ src }) => PHOTO_FOLDER + src),
      sampleFiles: sampleFiles(content),
    },
    catalogues: files.catalogues,
    formScripts: files.formScripts,
    checkWorker: files.checkWorker,
    ...overrides,
  };
  return { setup, html: renderPage(setup, theme, content.languages[0], files) };
}
