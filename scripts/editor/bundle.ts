// Writes the editor's files that are the same for every hotel.
import { copyFileSync, cpSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import TURKISH from '@/i18n/editor/sveltia.tr.json';
import { isRecord } from '@/lib/model/values';
import { PAIRS } from '@/lib/theme/pairs';

const SVELTIA = 'node_modules/@sveltia/cms';
const NEXT_SERVER = './editor/preview/next-server.ts';

const COMMON: BuildOptions = {
  bundle: true,
  format: 'esm',
  minify: true,
  target: ['es2022'],
  jsx: 'automatic',
  logLevel: 'error',
  legalComments: 'linked',
};

function merged(base: unknown, more: unknown): unknown {
  if (!isRecord(base) || !isRecord(more)) return base ?? more;
  return Object.fromEntries(Object.keys({ ...base, ...more }).map((key) => [key, merged(base[key], more[key])]));
}

/** Fills the gaps in Sveltia's Turkish. */
export const turkishStrings = (): unknown =>
  merged(JSON.parse(readFileSync(`${SVELTIA}/locales/tr.json`, 'utf8')), TURKISH);

const sveltia: Plugin = {
  name: 'sveltia',
  setup({ onLoad }) {
    onLoad({ filter: /cms[\\/]locales[\\/]tr\.json$/ }, () => ({
      contents: JSON.stringify(turkishStrings()),
      loader: 'json',
    }));
    // It has its fonts in assets/, but would also ask a CDN for them.
    onLoad({ filter: /cms[\\/]npm[\\/]index\.js$/ }, ({ path: file }) => ({
      contents: readFileSync(file, 'utf8').replace(/src:url\(https:\/\/cdn\.jsdelivr\.net[^)]*\)/g, 'src:none'),
    }));
  },
};

export async function bundleEditor(outdir: string): Promise<void> {
  await Promise.all([
    build({
      ...COMMON,
      entryPoints: { editor: 'editor/main.ts' },
      outdir,
      // Sveltia's chunks look for assets/ beside and above themselves. At the root of a host the two are one.
      splitting: true,
      chunkNames: 'chunk-[hash]',
      // Loaded only by its code, map and rich text fields, which no form has.
      external: ['@shikijs/*', 'leaflet/*', 'terra-draw*', 'turndown/*', 'svgo/*'],
      plugins: [sveltia],
    }),
    build({
      ...COMMON,
      entryPoints: { preview: 'editor/preview/main.tsx' },
      outdir,
      // The first condition leaves the disk source out: see `imports` in package.json. The second is esbuild's default.
      conditions: ['editor-preview', 'module'],
      alias: {
        'next/navigation': NEXT_SERVER,
        'next-intl': NEXT_SERVER,
        'next-intl/server': NEXT_SERVER,
        // As in next.config.ts: messages arrive compiled.
        'use-intl/format-message': 'use-intl/format-message/format-only',
      },
      define: { 'process.env': '{}', 'process.browser': 'false' },
    }),
  ]);
  cpSync(`${SVELTIA}/npm/assets`, path.join(outdir, 'assets'), {
    recursive: true,
    filter: (name) => !name.endsWith('.map'),
  });
  cpSync('styles/edges', path.join(outdir, 'edges'), { recursive: true });
  mkdirSync(path.join(outdir, 'fonts'), { recursive: true });
  for (const [pair, files] of Object.entries(PAIRS)) {
    for (const [role, file] of Object.entries(files))
      copyFileSync(file, path.join(outdir, 'fonts', `${pair}-${role}.ttf`));
  }
}
