import { appendFileSync, cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { layOut } from '@/scripts/new/lay-out.mjs';
import { RECORD } from '@/scripts/upgrade/hashes.mjs';
import { readRelease } from '@/scripts/upgrade/release.mjs';
import { mustRun, run } from './project';

const FIRST_RELEASE = 'f03cdd1';

/** A product file of the first release that later ones lack. */
export const RETIRED_FILE = 'scripts/start.ts';

/**
 * Lays a site out as the first release did: by its `new`, or as a clone on Windows. A project without that commit,
 * such as one that `new` made, gets a site of its own files that records itself as an earlier release.
 */
export function layOutFirstRelease(site: string, way: 'new' | 'clone'): void {
  if (!existsSync('.git') || !run('.', `git cat-file -e ${FIRST_RELEASE}`).ok) {
    layOut(site);
    appendFileSync(`${site}/README.md`, 'Earlier.\n');
    writeFileSync(`${site}/${RETIRED_FILE}`, '');
    writeFileSync(`${site}/${RECORD}`, readRelease(site).record);
    return;
  }
  const clone = way === 'clone' ? site : `${site} release`;
  mustRun('.', `git clone -q --shared --no-checkout -c core.autocrlf=${way === 'clone'} . "${clone}"`);
  mustRun(clone, `git checkout -q ${FIRST_RELEASE}`);
  if (way === 'new') mustRun(clone, `node scripts/new/cli.mjs new "${site}"`);
}

/** Puts the format 1 hotel in the sample's place, or into other folders, which .env then names. */
export function moveHotelIn(site: string, folders = { content: 'content', messages: 'messages' }): void {
  for (const [name, folder] of Object.entries(folders)) {
    rmSync(`${site}/${name}`, { recursive: true });
    cpSync(`e2e/fixtures/format-1/${name}`, `${site}/${folder}`, { recursive: true });
  }
  const settings = `CONTENT_DIR=${folders.content}\nMESSAGES_DIR=${folders.messages}\n`;
  writeFileSync(`${site}/.env`, `SITE_URL=https://upgraded.example\n${settings}`);
  writeFileSync(`${site}/public/own.txt`, 'The hotel’s own file');
}
