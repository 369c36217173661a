// Times what a build server does after a save: clone the hotel's repository, install it and build.
import { execSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { photoCachePath } from '@/lib/photos/manifest';
import { getSettings } from '@/lib/source/settings';
import { withTempDir } from '../support/temp-dir';
import { buildHotel } from './hotels';
import { printTimes, time } from './statistics';

const TARGET_MS = 60_000;

function run(cwd: string, command: string): void {
  // The clone builds its own folders.
  const env = { ...process.env, CONTENT_DIR: '', MESSAGES_DIR: '', OUT_DIR: '' };
  execSync(command, { cwd, env, stdio: 'pipe' });
}

/** A repository as `karcam-site new` writes it, with the selected hotel's content. */
function createRepository(folder: string): void {
  const { contentDir, messagesDir } = getSettings();
  run('.', `node scripts/new/cli.mjs new "${folder}"`);
  for (const [name, source] of Object.entries({ content: contentDir, messages: messagesDir })) {
    rmSync(path.join(folder, name), { recursive: true });
    cpSync(source, path.join(folder, name), { recursive: true });
  }
  run(folder, 'git init && git add -A');
  run(folder, 'git -c user.name=Bench -c user.email=bench@site.example -c commit.gpgsign=false commit -m Site');
}

/** The server has kept npm's cache and the encoded photos, as the publishing workflows make it do. */
export async function timeFreshClone(): Promise<void> {
  await buildHotel();
  await withTempDir(async (root) => {
    const clone = path.join(root, 'clone');
    createRepository(path.join(root, 'hotel'));
    const cloning = await time(() => {
      run(root, 'git clone hotel clone');
      cpSync(photoCachePath(), path.join(clone, '.cache/photos'), { recursive: true });
    });
    const installing = await time(() => run(clone, 'npm ci --prefer-offline --no-audit --no-fund'));
    const building = await time(() => run(clone, 'npm run build'));
    printTimes('Installing a fresh clone', [installing]);
    printTimes('Cloning, installing and building', [cloning + installing + building], TARGET_MS);
  });
}
