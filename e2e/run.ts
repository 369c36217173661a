// npm test runs the checks and ends with one count. With --full it runs the slow specs instead.
import { exec, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { HOTELS } from './hotels/hotels';
import { assembleResort } from './support/resort.mjs';
import { NO_SETTINGS, SITES, type SiteName } from './support/sites';
import { ensureBrowser } from '@/scripts/support/browser';
import { main } from '@/scripts/support/main';
import { buildIfChanged } from '@/scripts/support/next';

interface Count {
  passed: number;
  failed: number;
}

const REPORT = path.resolve('.cache/e2e/report.json');
const full = process.argv.includes('--full');
const sites: SiteName[] = full ? ['sample', 'server'] : ['sample', 'tiny'];

function run(command: string, env: Record<string, string> = {}): boolean {
  return (
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...NO_SETTINGS, ...env } }).status === 0
  );
}

function one(succeeded: boolean): Count {
  return { passed: Number(succeeded), failed: Number(!succeeded) };
}

/** A runner can fail with no failed test, as when a file does not load. That counts as one. */
function counted<Report>(runner: () => boolean, count: (report: Report) => Count): Count {
  mkdirSync(path.dirname(REPORT), { recursive: true });
  rmSync(REPORT, { force: true });
  const succeeded = runner();
  if (!existsSync(REPORT)) return one(false);
  const { passed, failed } = count(JSON.parse(readFileSync(REPORT, 'utf8')) as Report);
  return { passed, failed: succeeded ? failed : Math.max(failed, 1) };
}

function unitTests(): Count {
  return counted<{ numPassedTests: number; numFailedTests: number }>(
    () => run(`npx jest --json --outputFile="${REPORT}"`),
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
}

function browserTests(flags: string, settings: Record<string, string> = {}): Count {
  const env = {
    PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT,
    CHROME_PATH: ensureBrowser(),
    E2E_FULL: '',
    E2E_SITES: sites.join(),
    ...settings,
  };
  return counted<{ stats: { expected: number; unexpected: number } }>(
    () => run(`npx playwright test --reporter=list,json ${flags}`, env),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected }),
  );
}

const results: ({ title: string; seconds: number } & Count)[] = [];

async function stage(title: string, work: () => Count | Promise<Count>): Promise<boolean> {
  console.log(`\n== ${title}`);
  const start = performance.now();
  const count = await work();
  results.push({ title, ...count, seconds: Math.round((performance.now() - start) / 1000) });
  return count.failed === 0;
}

/** Each of these keeps one core busy, so they run side by side. What one prints is shown when it ends. */
function sideBySide(commands: Record<string, string>): Promise<unknown> {
  const start = performance.now();
  const options = { env: { ...process.env, ...NO_SETTINGS }, maxBuffer: Infinity };
  const check = ([title, command]: [string, string]): Promise<void> =>
    new Promise((resolve) => {
      exec(command, options, (error, stdout, stderr) => {
        console.log(`\n== ${title}\n${stdout}${stderr}`);
        results.push({ title, ...one(!error), seconds: Math.round((performance.now() - start) / 1000) });
        resolve();
      });
    });
  return Promise.all(Object.entries(commands).map(check));
}

await main(async () => {
  await assembleResort();
  if (!full) {
    await sideBySide({ ESLint: 'npm run -s lint', Format: 'npm run -s format:check', Types: 'npm run -s typecheck' });
    await stage('Jest', unitTests);
  }
  let built = true;
  for (const name of sites) built &&= await stage(`Build: ${name}`, async () => one(await buildIfChanged(SITES[name])));
  if (built && !full) await stage('Playwright', () => browserTests('--grep-invert @sweep'));
  if (built && full) {
    // The slow specs run axe on every page of the sample, so its sweep is left to the other hotels.
    await stage('Sweeps and the server', () => browserTests('--grep "@sweep|server.spec" --grep-invert "axe finds"'));
    await stage('Slow specs', () => browserTests('', { E2E_FULL: '1', E2E_SITES: 'sample' }));
    for (const name of HOTELS) await stage(`Hotel: ${name}`, () => browserTests('-c e2e/hotels', { E2E_HOTEL: name }));
  }

  console.log();
  for (const { title, failed, seconds } of results) console.log(`${failed ? 'FAIL' : 'ok  '} ${title} (${seconds} s)`);
  const total = (key: keyof Count): number => results.reduce((sum, result) => sum + result[key], 0);
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  process.exitCode = total('failed') > 0 ? 1 : 0;
});
