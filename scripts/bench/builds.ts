import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { getLanguages } from '@/lib/source/content';
import { getSettings } from '@/lib/source/settings';
import { enlarge } from './enlarge';
import { withSpread } from './figures';
import { listFiles } from '../support/files';
import { NEXT_CLI } from '../support/next';

const HOTEL = '.cache/bench/hotel';
const COPY = { CONTENT_DIR: `${HOTEL}/content`, MESSAGES_DIR: `${HOTEL}/messages`, OUT_DIR: `${HOTEL}/out` };
const TEXT_CHANGE_SECONDS = 25;

function copyHotel(): void {
  const { contentDir, messagesDir } = getSettings();
  rmSync(HOTEL, { recursive: true, force: true });
  cpSync(contentDir, COPY.CONTENT_DIR, { recursive: true });
  cpSync(messagesDir, COPY.MESSAGES_DIR, { recursive: true });
}

/** In MB, of a process and all below it. */
function memoryOf(root: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const processes = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const below = (id?: number): number =>
    processes.reduce((sum, [pid, parent, kB = 0]) => sum + (pid === id ? kB : parent === id ? below(pid) : 0), 0);
  return below(root) / 1000;
}

async function build(): Promise<{ seconds: number; memory: number }> {
  const start = performance.now();
  const env = { ...process.env, ...COPY };
  const child = spawn(process.execPath, [NEXT_CLI, 'build'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  let memory = 0;
  const sampling = setInterval(() => (memory = Math.max(memory, memoryOf(child.pid ?? NaN))), 1000);
  const [code] = await once(child, 'exit');
  clearInterval(sampling);
  if (code !== 0) throw new Error(`The build of ${HOTEL} failed.`);
  return { seconds: (performance.now() - start) / 1000, memory };
}

function report(title: string, builds: { seconds: number; memory: number }[]): void {
  const files = listFiles(COPY.OUT_DIR).map((file) => path.join(COPY.OUT_DIR, file));
  const pages = files
    .filter((file) => file.endsWith('.html'))
    .map((file) => ({ file: path.relative(COPY.OUT_DIR, file), bytes: gzipSync(readFileSync(file)).length }))
    .sort((a, b) => b.bytes - a.bytes);
  const size = files.reduce((sum, file) => sum + statSync(file).size, 0);
  const heaviest = pages
    .filter(({ file }) => file.split(/[./\\]/)[0] === pages[0]?.file.split(/[./\\]/)[0])
    .slice(0, 6);
  console.log(`\n${title}: ${pages.length} pages, ${Math.round(size / 1e6)} MB`);
  console.log(`  Seconds: ${withSpread(builds.map(({ seconds }) => seconds))}`);
  console.log(`  Peak memory, MB: ${withSpread(builds.map(({ memory }) => memory))}`);
  console.log(`  Most HTML, gzipped: ${heaviest.map(({ file, bytes }) => `${file} ${bytes}`).join(', ')}`);
}

/** Builds a copy of the hotel, and then times a build after each change to one message. */
export async function timeTextChange(runs: number): Promise<void> {
  copyHotel();
  await build();
  const file = path.join(COPY.MESSAGES_DIR, `${getLanguages()[0]}.json`);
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
  enlarge(COPY.CONTENT_DIR, 10, 50);
  report('Ten times the entries, and fifty times the posts', [await build()]);
}
