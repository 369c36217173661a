import { rmSync } from 'node:fs';
import path from 'node:path';
import { getSettings } from '@/lib/source/settings';
import { enterWorkCopy } from '../cli/work-copy';
import { listen, probePort, toLocalUrl } from '../serve/listen';
import { startNextServer } from '../serve/next-server';
import { withProgress } from '../support/progress';
import { bundleEditor } from './bundle';
import { createEditorServer, localRepository } from './local-server';
import { readHotelPage } from './page';

const LOOPBACK = '127.0.0.1';
const HIGHEST_PORT = 65535;

/** `karcam-site edit`: runs the editor on this folder, and a dev server that shows each save at once. */
export async function startEditor(): Promise<void> {
  const { port, cacheDir } = getSettings();
  const bundle = path.join(cacheDir, 'editor/app');
  rmSync(bundle, { recursive: true, force: true });
  const files = await withProgress('Building the editor', () => bundleEditor(bundle));
  // This throws if the editor cannot open the content, so that the error appears in the terminal.
  await readHotelPage(localRepository(toLocalUrl(LOOPBACK, port)), files);

  // If a port is taken, the system chooses another.
  const sitePort = await probePort(LOOPBACK, port).catch(() => probePort(LOOPBACK, 0));
  await enterWorkCopy();
  await startNextServer('dev', LOOPBACK, sitePort);
  const siteUrl = toLocalUrl(LOOPBACK, sitePort);
  const editor = createEditorServer(bundle, files, siteUrl);
  const nextPort = port > 0 && port < HIGHEST_PORT ? port + 1 : 0;
  const editorPort = await listen(editor, LOOPBACK, nextPort).catch(() => listen(editor, LOOPBACK, 0));
  const editorUrl = toLocalUrl(LOOPBACK, editorPort);
  console.log(`The editor is at ${editorUrl} and the site at ${siteUrl} until you press Ctrl+C.`);
}
