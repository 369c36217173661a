import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SETUP_FILE } from '@/editor/setup';
import { DiagnosticError } from '@/lib/source/errors';
import { withProgress } from '../support/progress';
import { bundleEditor } from './bundle';
import { HEADERS_FILE } from './headers';
import { readHotelPage } from './page';
import { readRepository } from './repository';

const OUT = 'out-editor';
const STAGING = '.cache/editor/staging';

function assertOutputIsReplaceable(): void {
  if (!existsSync(OUT) || readdirSync(OUT).length === 0 || existsSync(path.join(OUT, SETUP_FILE))) return;
  const cause = 'This folder contains files that are not from a build of the editor.';
  throw new DiagnosticError([{ file: OUT, cause, fix: 'Move them away. Nothing was changed.' }]);
}

/** `karcam-site build:editor`: writes the editor as a static app, to be deployed on its own host name. */
export async function buildEditor(): Promise<void> {
  const { setup, html } = await readHotelPage(readRepository());
  assertOutputIsReplaceable();
  rmSync(STAGING, { recursive: true, force: true });
  mkdirSync(STAGING, { recursive: true });
  await withProgress('Building the editor', () => bundleEditor(STAGING));
  writeFileSync(path.join(STAGING, '_headers'), HEADERS_FILE);
  writeFileSync(path.join(STAGING, 'index.html'), html);
  writeFileSync(path.join(STAGING, SETUP_FILE), JSON.stringify(setup));
  rmSync(OUT, { recursive: true, force: true });
  // The files are copied rather than renamed, because .cache may be a link to another disk.
  cpSync(STAGING, OUT, { recursive: true });
  rmSync(STAGING, { recursive: true });
  console.log(`The editor for ${setup.repository.name} is in ${OUT}/. Give it a host name of its own.`);
}
