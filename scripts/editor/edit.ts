// npm run edit: the editor on this folder, beside the site, which shows each save at once. Both listen on loopback alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import path from 'node:path';
import { getSettings } from '@/lib/source/settings';
import { main } from '../support/main';
import { NEXT_CLI } from '../support/next';
import { bundleEditor } from './bundle';
import { createEditorServer } from './local-server';
import { readSetup } from './page';

const LOOPBACK = '127.0.0.1';

/** On the wanted port, or on any other if that is taken. */
async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening').catch(() => once(server.listen(0, LOOPBACK), 'listening'));
  return (server.address() as AddressInfo).port;
}

await main(async () => {
  const { port, cacheDir } = getSettings();
  // Content that the editor cannot open is told here, not in the browser.
  await readSetup({ backend: 'gitea', server: '', name: '', branch: '' });
  const bundle = path.join(cacheDir, 'editor/app');
  rmSync(bundle, { recursive: true, force: true });
  await bundleEditor(bundle);

  const probe = createServer();
  const sitePort = await listen(probe, port);
  const siteUrl = `http://localhost:${sitePort}`;
  const editorPort = await listen(createEditorServer(bundle, siteUrl), port && port < 65535 ? port + 1 : 0);
  await once(probe.close(), 'close');
  const site = spawn(process.execPath, [NEXT_CLI, 'dev', '-H', LOOPBACK, '-p', String(sitePort)], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  site.on('exit', (code) => process.exit(code ?? 0));
  process.on('SIGTERM', () => site.kill());
  console.log(`The editor is at http://localhost:${editorPort} and the site at ${siteUrl} until you press Ctrl+C.`);
});
