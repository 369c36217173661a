import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { getLanguages } from '@/lib/source/content';
import { getSettings } from '@/lib/source/settings';
import { startChild, succeeds } from '../support/child-process';
import { listFiles } from '../support/files';
import { buildHotel } from './hotels';
import { formatMedian, printTimes, repeat } from './statistics';

const TARGET_MS = 10_000;

interface BuildCost {
  time: number;
  memory: number;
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
  const child = startChild('npm', ['run', 'build'], { stdio: ['ignore', 'ignore', 'inherit'] });
  let memory = 0;
  const sampling = setInterval(() => (memory = Math.max(memory, measureMemory(child.pid ?? NaN))), 1000);
  const isBuilt = await succeeds(child);
  clearInterval(sampling);
  if (!isBuilt) throw new Error(`The build of ${getSettings().contentDir} failed.`);
  return { time: performance.now() - start, memory };
}

function describeSite(outDir: string): string {
  const files = listFiles(outDir).map((file) => path.join(outDir, file));
  const pageSizes = files.filter((file) => file.endsWith('.html')).map((file) => gzipSync(readFileSync(file)).length);
  const size = files.reduce((sum, file) => sum + statSync(file).size, 0);
  return `${pageSizes.length} pages in ${Math.round(size / 1e6)} MB, the largest ${Math.max(...pageSizes)} bytes gzipped`;
}

/** Builds the selected hotel, and then times a build after each change to one message. */
export async function timeTextChange(runs: number): Promise<void> {
  const outDir = await buildHotel();
  const file = path.join(getSettings().messagesDir, `${getLanguages()[0]}.json`);
  const messages = JSON.parse(readFileSync(file, 'utf8'));
  const builds = await repeat(runs, (run) => {
    writeFileSync(file, JSON.stringify({ ...messages, navigation: { ...messages.navigation, skip: `Skip ${run}` } }));
    return build();
  });
  printTimes(
    'A build after one text has changed',
    builds.map(({ time }) => time),
    TARGET_MS,
  );
  console.log(`  Peak memory: ${formatMedian(builds.map(({ memory }) => memory))} MB`);
  console.log(`  ${describeSite(outDir)}`);
}
