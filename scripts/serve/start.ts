import { getSettings, type Settings } from '@/lib/source/settings';
import { buildIfChanged } from '../support/next';
import { listen, probePort, toLocalUrl } from './listen';
import { startNextServer } from './next-server';
import { createPreview } from './preview';

/** Returns the port. */
async function serve({ output, outDir, host, port }: Settings): Promise<number> {
  if (output === 'export') return listen(createPreview(outDir), host, port);
  const freePort = await probePort(host, port);
  await startNextServer('start', host, freePort);
  return freePort;
}

/** `karcam-site start`. */
export async function startSite(): Promise<void> {
  const settings = getSettings();
  if (!(await buildIfChanged())) process.exit(1);
  const port = await serve(settings);
  console.log(`The site is running at ${toLocalUrl(settings.host, port)}`);
}

/** `karcam-site dev`. */
export async function startDevServer(flags: { port?: string; hostname?: string }): Promise<void> {
  const { host, port } = getSettings({ ...process.env, PORT: flags.port, LISTEN_HOST: flags.hostname });
  const freePort = await probePort(host, port);
  await startNextServer('dev', host, freePort);
  console.log(`The site is running at ${toLocalUrl(host, freePort)} and shows changes as you save them.`);
}
