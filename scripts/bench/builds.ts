import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { getLanguages } from '@/lib/source/content';
import { getSettings } from '@/lib/source/settings';
import { enlarge } from './enlarge';
import { formatMedian } from './statistics';
import { startCommand, succeeds } from '../support/child-process';
import { listFiles } from '../support/files';

const HOTEL = '.cache/bench/hotel';
const SETTINGS = { CONTENT_DIR: `${HOTEL}/content`, MESSAGES_DIR: `${HOTEL}/messages`, OUT_DIR: `${HOTEL}/out` };
const TEXT_CHANGE_SECONDS = 25;

interface BuildCost {
  seconds: number;
  memory: number;
}

function copyHotel(): void {
  const { contentDir, messagesDir } = getSettings();
  rmSync(HOTEL, { recursive: true, force: true });
  cpSync(contentDir, SETTINGS.CONTENT_DIR, { recursive: true });
  cpSync(messagesDir, SETTINGS.MESSAGES_DIR, { recursive: true });
}

/** The memory of a process and all its descendants, in MB. */
function measureMemory(rootPid: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const processes = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([rootPid]);
  let totalKB = 0;
  // The loop also visits the children that are added to the set while it runs.
  for (const member of family) {
    for (const [pid = NaN, parentPid, kB = 0] of processes) {
      if (pid === member) totalKB += kB;
      if (parentPid === member) family.add(pid);
    }
  }
  return totalKB / 1000;
}

async function build(): Promise<BuildCost> {
  const start = performance.now();
  const env = { ...process.env, ...SETTINGS };
  const child = startCommand('build', { env, stdio: ['ignore', 'ignore', 'inherit'] });
  let memory = 0;
  const sampling = setInterval(() => (memory = Math.max(memory, measureMemory(child.pid ?? NaN))), 1000);
  const isBuilt = await succeeds(child);
  clearInterval(sampling);
  if (!isBuilt) throw new Error(`The build of ${HOTEL} failed.`);
  return { seconds: (performance.now() - start) / 1000, memory };
}

function report(title: string, builds: BuildCost[]): void {
  const files = listFiles(SETTINGS.OUT_DIR).map((file) => path.join(SETTINGS.OUT_DIR, file));
  const pages = files
    .filter((file) => file.endsWith('.html'))
    .map((file) => ({ file: path.relative(SETTINGS.OUT_DIR, file), bytes: gzipSync(readFileSync(file)).length }))
    .sort((a, b) => b.bytes - a.bytes);
  const size = files.reduce((sum, file) => sum + statSync(file).size, 0);
  // The translations of a page are about as heavy as each other, so only the heaviest language is listed.
  const getLanguage = (file = ''): string | undefined => file.split(/[./\\]/)[0];
  const heaviest = pages.filter(({ file }) => getLanguage(file) === getLanguage(pages[0]?.file)).slice(0, 6);
  console.log(`\n${title}: ${pages.length} pages, ${Math.round(size / 1e6)} MB`);
  console.log(`  Seconds: ${formatMedian(builds.map(({ seconds }) => seconds))}`);
  console.log(`  Peak memory, MB: ${formatMedian(builds.map(({ memory }) => memory))}`);
  console.log(`  Most HTML, gzipped: ${heaviest.map(({ file, bytes }) => `${file} ${bytes}`).join(', ')}`);
}

/** Builds a copy of the hotel, and then times a build after each change to one message. */
export async function timeTextChange(runs: number): Promise<void> {
  copyHotel();
  await build();
  const file = path.join(SETTINGS.MESSAGES_DIR, `${getLanguages()[0]}.json`);
  const messages = JSON.parse(readFileSync(file, 'utf8'));
  const builds = [];
  for (let run = 1; run <= runs; run++) {
    writeFileSync(file, JSON.stringify({ ...messages, navigation: { ...messages.navigation, skip: `Skip ${run}` } }));
    builds.push(await build());
  }
  report(`A text change, in at most ${TEXT_CHANGE_SECONDS} s`, builds);
}

export async function timeLargeHotel(): Promise<void> {
  copyHotel();
  enlarge(SETTINGS.CONTENT_DIR, 10, 50);
  report('Ten times the entries, and fifty times the posts', [await build()]);
}
