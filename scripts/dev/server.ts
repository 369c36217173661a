import { getSettings } from '@/lib/source/settings';
import { probePort, toLocalUrl } from '../serve/listen';
import { startNextServer } from '../serve/next-server';

/** `karcam-site dev`. */
export async function startDevServer(flags: { port?: string; hostname?: string }): Promise<void> {
  const { host, port } = getSettings({ ...process.env, PORT: flags.port, LISTEN_HOST: flags.hostname });
  const freePort = await probePort(host, port);
  await startNextServer('dev', host, freePort);
  console.log(`The site is running at ${toLocalUrl(host, freePort)} and shows changes as you save them.`);
}
