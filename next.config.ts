import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { NextConfig } from 'next';
import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_BUILD } from 'next/constants';
import createNextIntlPlugin from 'next-intl/plugin';
import { FRAME_PATH } from './lib/analytics/protocol';
import { SECURITY_HEADERS } from './lib/hosts/security-headers';
import { ICON_NAMES } from './lib/photos/icons';
import { getSettings } from './lib/source/settings';
import { LIVE_MODULE, liveModuleSource } from './scripts/dev/live-module';
import { runScript, startScript } from './scripts/support/run-script.mjs';
import { BUILD_RECORD, STAGING_DIR, type BuildRecord } from './scripts/build/staging';

process.env.NEXT_TELEMETRY_DISABLED = '1';

/** An alias takes a relative file, and no package's entry point. */
function fileOf(entryPoint: string): string {
  const file = createRequire(path.resolve('package.json')).resolve(entryPoint);
  return `./${path.relative('', file).replaceAll(path.sep, '/')}`;
}

const COMMON: NextConfig = {
  agentRules: false,
  devIndicators: false,
  generateBuildId: () => process.env.SITE_BUILD_ID ?? null,
  // Pictures come from our own pipeline, so a server needs no /_next/image, which would read public/.
  images: { unoptimized: true },
  poweredByHeader: false,
  enablePrerenderSourceMaps: false,
  // These read files that lie beside them.
  serverExternalPackages: ['fontkit', 'subset-font'],
  // The middleware's resolver handles trailing slashes, in one hop with its other corrections.
  skipTrailingSlashRedirect: true,
  // `npm run typecheck` does this. Here it would also trip over a comment in an operator's message file.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    globalNotFound: true,
    // One style sheet for the site: on a weak line a further request costs more than the bytes it would save.
    cssChunking: { type: 'graph', requestCost: 1_000_000 },
    agentUpgrade: false,
    // Next would leave one core idle, which is half of a small build machine.
    cpus: availableParallelism(),
  },
  turbopack: {
    // Next would otherwise take any folder above this one that has a lock file.
    root: process.cwd(),
    resolveAlias: {
      // Messages are compiled on the server (lib/messages/compile.ts), so no ICU parser reaches the browser.
      'use-intl/format-message': fileOf('use-intl/format-message/format-only'),
      'next-intl': { browser: './i18n/browser.ts' },
    },
  },
};

/** Only while building: `next dev` skips the middleware when `output` is set. */
const EXPORT: NextConfig = {
  output: 'export',
  distDir: STAGING_DIR,
};

const SERVER: NextConfig = {
  // Adds app/images/[name]/route.server.ts, which serves the photo cache.
  pageExtensions: ['server.ts', 'tsx', 'ts'],
  // Next would hand the middleware 127.0.0.1 as localhost, and then take its rewrites for requests to another server.
  skipProxyUrlNormalize: true,
  rewrites: () => [
    ...ICON_NAMES.map((name) => ({ source: `/${name}`, destination: `/images/${name}` })),
    {
      source: '/:name(factsheet_[^/]+\\.pdf|(?:booking_|posts_|restaurants_|rooms_|search_|food\\.)[^/]+\\.json)',
      destination: '/published/:name',
    },
    { source: FRAME_PATH, destination: `/published${FRAME_PATH}` },
  ],
  headers: () => [
    { source: '/:path*', headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
  ],
};

/** Next loads this file several times, also in its workers, which inherit the mark. */
function isFirstLoad(): boolean {
  const first = process.env.SITE_PREPARED !== '1';
  process.env.SITE_PREPARED = '1';
  return first;
}

function startWatching(): void {
  mkdirSync(path.dirname(LIVE_MODULE), { recursive: true });
  writeFileSync(LIVE_MODULE, liveModuleSource());
  startScript('scripts/dev/watch.ts', { stdio: ['pipe', 'inherit', 'inherit'] }).unref();
}

async function prepareBuild(): Promise<void> {
  await runScript('scripts/build/prepare.ts');
  const { id, day } = JSON.parse(readFileSync(BUILD_RECORD, 'utf8')) as BuildRecord;
  process.env.SITE_BUILD_ID = id;
  // Every worker then builds the same day, even if midnight passes during the build.
  process.env.SITE_DATE = day;
}

export default async function config(phase: string): Promise<NextConfig> {
  const developing = phase === PHASE_DEVELOPMENT_SERVER;
  const building = phase === PHASE_PRODUCTION_BUILD;
  if (developing && isFirstLoad()) startWatching();
  if (building && isFirstLoad()) await prepareBuild();

  const exporting = building && getSettings().output === 'export';
  return createNextIntlPlugin(developing ? LIVE_MODULE : './lib/messages/request-config.ts')({
    ...COMMON,
    ...(exporting ? EXPORT : SERVER),
    ...(building && { adapterPath: path.resolve('scripts/build/adapter.mjs') }),
  });
}
