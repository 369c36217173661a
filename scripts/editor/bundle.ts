// Bundles the editor and its preview. The result is the same for every hotel.
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import TURKISH from '@/i18n/editor/sveltia.tr.json';
import { isRecord } from '@/lib/model/values';
import { productPath } from '@/lib/source/product-root';
import { FONT_PAIRS } from '@/lib/theme/pairs';

/** The package exports only its entry point, npm/index.js. */
const SVELTIA = path.resolve(createRequire(productPath('package.json')).resolve('@sveltia/cms'), '../..');
const NEXT_SERVER = './editor/preview/next-server.ts';

const COMMON: BuildOptions = {
  absWorkingDir: productPath(),
  // esbuild ignores tsconfig.json's `paths` inside node_modules, where a hotel has the product.
  alias: { '@': '.' },
  bundle: true,
  format: 'esm',
  minify: true,
  target: ['es2022'],
  jsx: 'automatic',
  logLevel: 'error',
  legalComments: 'linked',
};

/** Merges nested objects. Where both have a value, `base` wins. */
function fillGaps(base: unknown, extra: unknown): unknown {
  if (!isRecord(base) || !isRecord(extra)) return base ?? extra;
  const keys = Object.keys({ ...base, ...extra });
  return Object.fromEntries(keys.map((key) => [key, fillGaps(base[key], extra[key])]));
}

/** Sveltia's Turkish translation, completed with ours. */
export const turkishStrings = (): unknown =>
  fillGaps(JSON.parse(readFileSync(`${SVELTIA}/locales/tr.json`, 'utf8')), TURKISH);

const sveltia: Plugin = {
  name: 'sveltia',
  setup({ onLoad }) {
    onLoad({ filter: /cms[\\/]locales[\\/]tr\.json$/ }, () => ({
      contents: JSON.stringify(turkishStrings()),
      loader: 'json',
    }));
    // Sveltia ships its fonts in assets/, but would also request them from a CDN.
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
      outdir: path.resolve(outdir),
      // Sveltia's chunks look for assets/ beside and above themselves. At the root of a host the two are one.
      splitting: true,
      chunkNames: 'chunk-[hash]',
      // Only Sveltia's code, map and rich text fields load these, and our forms have none.
      external: ['@shikijs/*', 'leaflet/*', 'terra-draw*', 'turndown/*', 'svgo/*'],
      plugins: [sveltia],
    }),
    build({
      ...COMMON,
      entryPoints: { preview: 'editor/preview/main.tsx' },
      outdir: path.resolve(outdir),
      // The first condition leaves the disk source out: see `imports` in package.json. The second is esbuild's default.
      conditions: ['editor-preview', 'module'],
      alias: {
        ...COMMON.alias,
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
  cpSync(productPath('styles/edges'), path.join(outdir, 'edges'), { recursive: true });
  for (const [pair, files] of Object.entries(FONT_PAIRS)) {
    for (const [role, file] of Object.entries(files)) cpSync(file, path.join(outdir, 'fonts', `${pair}-${role}.ttf`));
  }
}
