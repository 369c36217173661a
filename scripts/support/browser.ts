import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { fail } from '@/lib/source/errors';

export const BROWSER_FLAGS = [
  '--disable-gpu',
  // The headless shell would round each letter's width to whole pixels, which guests' browsers do not.
  '--font-render-hinting=none',
  // The rest keep the browser from contacting any other machine, whether in the background or after a redirect.
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

/** The headless shell comes first, since it opens a page much faster. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'chrome',
];
const DEFAULT_INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(name: string, extraFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...extraFolders];
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
}

/** Installs a Debian package where that is possible without asking. */
export function installDebianPackage(name: string): void {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  const install = `apt-get update -qq; apt-get install -y -qq --no-install-recommends ${name}`;
  // apt refuses to run twice at once, and two test workers may each need a program.
  spawnSync('flock', [path.join(tmpdir(), 'site-tests-apt.lock'), 'sh', '-c', install], options);
}

export function findBrowser(): string | undefined {
  const candidates = [process.env.CHROME_PATH, ...NAMES.map((name) => findOnPath(name)), ...DEFAULT_INSTALL_PATHS];
  return [...candidates, chromium.executablePath()].find((file) => file && existsSync(file));
}

/** Finds a Chromium or Chrome, or installs Playwright's own, or else Debian's. */
export function ensureBrowser(): string {
  if (!findBrowser()) {
    const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
    const install = ['node_modules/@playwright/test/cli.js', 'install', ...libraries, '--no-shell', 'chromium'];
    spawnSync(process.execPath, install, { stdio: 'inherit' });
  }
  if (!findBrowser()) installDebianPackage('chromium-headless-shell');
  const browser = findBrowser();
  if (browser) return browser;
  const cause = 'No Chromium or Chrome was found, and none could be installed.';
  fail('CHROME_PATH', cause, 'Install one, or set CHROME_PATH to its program file.');
}
