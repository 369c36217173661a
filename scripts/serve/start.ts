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
