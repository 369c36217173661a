import { defineConfig, type PlaywrightTestConfig } from '@playwright/test';
import { assembleResort } from './e2e/support/resort.mjs';
import { SITES, type SiteName } from './e2e/support/sites';
import type { WorkerFixtures } from './e2e/support/test';
import { BROWSER_FLAGS, findBrowser } from './scripts/support/browser';

/** E2E_URL tests a server that is already running, E2E_SITES=tiny,server only some sites, E2E_FULL=1 the slow specs. */
const { E2E_URL, E2E_SITES, E2E_FULL } = process.env;

const SPECS: Record<SiteName, RegExp> = {
  sample: /[\\/][^.\\/]+\.spec\.ts$/,
  tiny: /\.tiny\.spec\.ts$/,
  server: /\.server\.spec\.ts$/,
};

const sites = (Object.keys(SITES) as SiteName[]).filter((site) => E2E_SITES?.split(',').includes(site) ?? true);

// Specs read the content while they load.
if (!process.env.TEST_WORKER_INDEX) await assembleResort();
Object.assign(process.env, SITES.sample);

/** Each site is served by `npm start` on a free port. Playwright puts the captured port into the environment. */
const webServer: PlaywrightTestConfig['webServer'] = sites.map((site) => ({
  name: site,
  command: 'node scripts/new/cli.mjs start',
  env: { ...SITES[site], PORT: '0' },
  wait: { stdout: new RegExp(`http://(?:localhost|127\\.0\\.0\\.1):(?<e2e_${site}_port>\\d+)`) },
  timeout: 30 * 60_000,
}));

export default defineConfig<object, WorkerFixtures>({
  testDir: E2E_FULL ? 'e2e/full' : 'e2e',
  testIgnore: E2E_FULL ? [] : 'e2e/full/**',
  // Playwright empties this folder when it starts, which would break another run against the same server.
  outputDir: E2E_URL ? `test-results/${process.env.TEST_WORKER_INDEX ? process.ppid : process.pid}` : 'test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A dev server compiles each page when it is first asked for.
  timeout: E2E_URL ? 180_000 : 60_000,
  expect: { timeout: E2E_URL ? 20_000 : 10_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS }, screenshot: 'only-on-failure' },
  projects: sites.map((site) => ({
    name: site,
    testMatch: SPECS[site],
    use: { site, baseURL: E2E_URL ?? `http://localhost:${process.env[`E2E_${site.toUpperCase()}_PORT`]}` },
  })),
  webServer: E2E_URL ? undefined : webServer,
});
