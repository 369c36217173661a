// Bundles the editor and its preview. The result is the same for every hotel.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { EDITOR_LANGUAGES, type EditorLanguage } from '@/editor/languages';
import { DESIGN_NAMES } from '@/lib/model/content-types/theme';
import { productPath } from '@/lib/source/product-root';
import { getDesignCss } from '@/lib/theme/design-css';
import { FONT_PAIRS } from '@/lib/theme/pairs';
import subsetFont from 'subset-font';
import { compileMessages } from './catalogues';
import { CHUNK_FOLDER } from './headers';
import { findPageFiles, type PageFiles } from './page-files';

const NEXT_SERVER = './editor/preview/next-server.ts';

/** Gitbeaker's rate limiter, its matcher of endpoints, and what `qs` imports to word an error that it never throws. */
const UNUSED_PACKAGES = ['rate-limiter-flexible', 'picomatch-browser', 'object-inspect'];

const COMMON = {
  absWorkingDir: productPath(),
  alias: {
    // esbuild ignores tsconfig.json's `paths` inside node_modules, where a hotel has the product.
    '@': '.',
    // As in next.config.ts: messages arrive compiled.
    'use-intl/format-message': 'use-intl/format-message/format-only',
  },
  bundle: true,
  format: 'esm',
  minify: true,
  charset: 'utf8',
  target: ['es2022'],
  jsx: 'automatic',
  logLevel: 'error',
  legalComments: 'linked',
} satisfies BuildOptions;

/** Every `import()` becomes a chunk. The styles of all chunks are in one sheet. */
export const APP_BUILD = {
  ...COMMON,
  entryPoints: { editor: 'editor/main.ts', 'check-worker': 'editor/entries/check-worker.ts' },
  entryNames: `${CHUNK_FOLDER}/[name]-[hash]`,
  alias: {
    ...COMMON.alias,
    ...Object.fromEntries(UNUSED_PACKAGES.map((name) => [name, './editor/repository/hosts/unused-packages.ts'])),
  },
  splitting: true,
  chunkNames: `${CHUNK_FOLDER}/[name]-[hash]`,
} satisfies BuildOptions;

/** The preview runs none of a page's inline scripts, so each is empty. */
const emptyInlineScripts: Plugin = {
  name: 'empty-inline-scripts',
  setup(bundler) {
    bundler.onLoad({ filter: /\.entry\.ts$/ }, () => ({ contents: '', loader: 'text' }));
  },
};

const PREVIEW_BUILD = {
  ...COMMON,
  plugins: [emptyInlineScripts],
  entryPoints: { preview: 'editor/preview/main.tsx' },
  // The first condition leaves the disk source out: see `imports` in package.json. The second is esbuild's default.
  conditions: ['editor-preview', 'module'],
  alias: {
    ...COMMON.alias,
    'next/navigation': NEXT_SERVER,
    'next-intl': NEXT_SERVER,
    'next-intl/server': NEXT_SERVER,
  },
  define: { 'process.env': '{}', 'process.browser': 'false' },
} satisfies BuildOptions;

/** Returns the file's URL. */
function writeCatalogue(outdir: string, language: EditorLanguage): string {
  const json = JSON.stringify(compileMessages(language));
  const url = `/${CHUNK_FOLDER}/messages-${language}-${createHash('sha256').update(json).digest('hex').slice(0, 8)}.json`;
  writeFileSync(path.join(outdir, url), json);
  return url;
}

/** Latin with Turkish, Cyrillic and punctuation, which the editor's own headings need. The whole font is six times larger. */
const HEADING_RANGES = [
  [0x20, 0x17f],
  [0x400, 0x45f],
  [0x2010, 0x2027],
] as const;

async function writeHeadingFont(source: string, target: string): Promise<void> {
  const codes = HEADING_RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
  const options = { targetFormat: 'woff2', noHinting: true } as const;
  writeFileSync(target, await subsetFont(readFileSync(source), String.fromCodePoint(...codes), options));
}

export async function bundleEditor(folder: string): Promise<PageFiles> {
  const outdir = path.resolve(folder);
  const [{ metafile }] = await Promise.all([
    build({ ...APP_BUILD, outdir, metafile: true }),
    build({ ...PREVIEW_BUILD, outdir }),
  ]);
  const catalogues = Object.fromEntries(EDITOR_LANGUAGES.map((code) => [code, writeCatalogue(outdir, code)]));
  cpSync(productPath('styles/edges'), path.join(outdir, 'edges'), { recursive: true });
  for (const [pair, files] of Object.entries(FONT_PAIRS)) {
    for (const [role, { regular, bold = regular }] of Object.entries(files)) {
      cpSync(regular, path.join(outdir, 'fonts', `${pair}-${role}.ttf`));
      cpSync(bold, path.join(outdir, 'fonts', `${pair}-${role}-bold.ttf`));
    }
    await writeHeadingFont(files.heading.regular, path.join(outdir, 'fonts', `${pair}-heading.woff2`));
  }
  for (const design of DESIGN_NAMES) writeFileSync(path.join(outdir, `design-${design}.css`), getDesignCss(design));
  return findPageFiles(metafile, outdir, catalogues as PageFiles['catalogues']);
}
