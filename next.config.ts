import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { NextConfig } from 'next';
import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_BUILD } from 'next/constants';
import { FRAME_PATH } from './lib/analytics/protocol';
import { SECURITY_HEADERS } from './lib/hosts/security-headers';
import { VERSION_FILE, VERSION_FILE_HEADERS } from './lib/model/version-file';
import { ICON_NAMES } from './lib/photos/icons';
import { productPath } from './lib/source/product-root';
import { getSettings } from './lib/source/settings';
import { LIVE_MODULE, liveModuleSource } from './scripts/dev/live-module';
import { startCommand, succeeds } from './scripts/support/child-process';
import { STAGING_DIR, applyBuildRecord } from './scripts/build/staging';

process.env.NEXT_TELEMETRY_DISABLED = '1';

/** The target of an alias must be a relative path to a file, and cannot be a package's entry point. */
function resolveToRelativePath(entryPoint: string): string {
  const file = createRequire(productPath('package.json')).resolve(entryPoint);
  return `./${path.relative(productPath(), file).replaceAll(path.sep, '/')}`;
}

const COMMON: NextConfig = {
  agentRules: false,
  devIndicators: false,
  generateBuildId: () => process.env.SITE_BUILD_ID ?? null,
  // Pictures come from our own pipeline, so a server needs no /_next/image, which would read public/.
  images: { unoptimized: true },
  poweredByHeader: false,
  enablePrerenderSourceMaps: false,
  // These packages read files from their own folders, so they cannot be bundled.
  serverExternalPackages: ['esbuild', 'fontkit', 'subset-font'],
  // The middleware's resolver handles trailing slashes, in one hop with its other corrections.
  skipTrailingSlashRedirect: true,
  // `npm run typecheck` does this. Here it would also fail on a comment in a hotel's message file.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    globalNotFound: true,
    // One style sheet for the site: on a slow connection another request costs more than the bytes it would save.
    cssChunking: { type: 'graph', requestCost: 1_000_000 },
    agentUpgrade: false,
    // Links are plain anchors, so measuring each page's segments for the router's prefetching would be wasted time.
    prefetchInlining: false,
    // Next would leave one core idle, which is half of a small build machine.
    cpus: availableParallelism(),
  },
  turbopack: {
    // The hotel's folder, which has node_modules. Next would otherwise take any folder above it that has a lock file.
    root: process.cwd(),
    rules: {
      // Inline scripts. The installed package has them as JavaScript.
      '*.entry.{ts,js}': { loaders: [productPath('scripts/build/inline-script-loader.mjs')], as: '*.js' },
    },
    resolveAlias: {
      // Messages are compiled on the server (lib/messages/compile.ts), so no ICU parser reaches the browser.
      'use-intl/format-message': resolveToRelativePath('use-intl/format-message/format-only'),
      'next-intl': { browser: './i18n/browser.ts' },
    },
  },
};

/** Only while building: `next dev` skips the middleware when `output` is set. */
const EXPORT: NextConfig = {
  output: 'export',
  distDir: path.relative(productPath(), STAGING_DIR),
};

const SERVER: NextConfig = {
  // Adds the route.server.ts files, which an export does without. A hotel's work copy has .js files.
  pageExtensions: ['server.ts', 'server.js', 'tsx', 'ts', 'js'],
  // Next would hand the middleware 127.0.0.1 as localhost, and then take its rewrites for requests to another server.
  skipProxyUrlNormalize: true,
  rewrites: () => [
    ...ICON_NAMES.map((name) => ({ source: `/${name}`, destination: `/images/${name}` })),
    {
      source: '/:name(factsheet_[^/]+\\.pdf|(?:posts_|rates_|restaurants_|food\\.)[^/]+\\.json)',
      destination: '/published/:name',
    },
    // For `next dev`. After a build, the middleware answers first, with the finished index.
    { source: '/search_:locale.json', destination: '/search-index/:locale' },
    ...[FRAME_PATH, `/${VERSION_FILE}`].map((source) => ({ source, destination: `/published${source}` })),
  ],
  headers: () =>
    Object.entries({ '/:path*': SECURITY_HEADERS, [`/${VERSION_FILE}`]: VERSION_FILE_HEADERS }).map(
      ([source, headers]) => ({
        source,
        headers: Object.entries(headers).map(([key, value]) => ({ key, value })),
      }),
    ),
};

/** Next loads this file several times, also in its workers, which inherit the variable. */
function isFirstLoad(): boolean {
  const first = process.env.SITE_PREPARED !== '1';
  process.env.SITE_PREPARED = '1';
  return first;
}

function startWatching(): void {
  mkdirSync(path.dirname(productPath(LIVE_MODULE)), { recursive: true });
  writeFileSync(productPath(LIVE_MODULE), liveModuleSource());
  // Its progress goes to stderr, because the CLI hides Next's stdout.
  startCommand('internal:watch', { stdio: ['pipe', process.stderr, process.stderr] }).unref();
}

async function prepareBuild(): Promise<void> {
  // A command that fails has printed the cause, to which an error would only add a stack trace.
  if (!(await succeeds(startCommand('internal:prepare')))) process.exit(1);
  applyBuildRecord();
}

export default async function config(phase: string): Promise<NextConfig> {
  const developing = phase === PHASE_DEVELOPMENT_SERVER;
  const building = phase === PHASE_PRODUCTION_BUILD;
  if (developing && isFirstLoad()) startWatching();
  if (building && isFirstLoad()) await prepareBuild();

  const exporting = building && getSettings().output === 'export';
  // next-intl's plugin would set this alias too, but it looks for the file in the working directory.
  const requestConfig = { 'next-intl/config': developing ? LIVE_MODULE : './lib/messages/request-config.ts' };
  return {
    ...COMMON,
    ...(exporting ? EXPORT : SERVER),
    ...(building && { adapterPath: productPath('scripts/build/adapter.mjs') }),
    turbopack: { ...COMMON.turbopack, resolveAlias: { ...COMMON.turbopack?.resolveAlias, ...requestConfig } },
  };
}
