import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DiagnosticError } from '@/lib/source/errors';
import { withProgress } from '../support/progress';
import { bundleEditor } from './bundle';
import { HEADERS_FILE } from './headers';
import { readHotelPage } from './page';
import { readRepository } from './repository';

const OUT = 'out-editor';
const STAGING = '.cache/editor/staging';

function assertOutputIsReplaceable(): void {
  if (!existsSync(OUT) || readdirSync(OUT).length === 0 || existsSync(path.join(OUT, 'preview.js'))) return;
  const cause = 'This folder contains files that are not from a build of the editor.';
  throw new DiagnosticError([{ file: OUT, cause, fix: 'Move them away. Nothing was changed.' }]);
}

/** `karcam-site build:editor`: writes the editor as a static app, to be deployed on its own host name. */
export async function buildEditor(): Promise<void> {
  const repository = readRepository();
  assertOutputIsReplaceable();
  rmSync(STAGING, { recursive: true, force: true });
  mkdirSync(STAGING, { recursive: true });
  const files = await withProgress('Building the editor', () => bundleEditor(STAGING));
  const { html } = await readHotelPage(repository, files);
  writeFileSync(path.join(STAGING, '_headers'), HEADERS_FILE);
  writeFileSync(path.join(STAGING, 'index.html'), html);
  rmSync(OUT, { recursive: true, force: true });
  // The files are copied rather than renamed, because .cache may be a link to another disk.
  cpSync(STAGING, OUT, { recursive: true });
  rmSync(STAGING, { recursive: true });
  console.log(`The editor for ${repository.name} is in ${OUT}/. Give it a host name of its own.`);
}
