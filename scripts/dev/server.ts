import { getSettings } from '@/lib/source/settings';
import { probePort, toLocalUrl } from '../serve/listen';
import { startNextServer } from '../serve/next-server';

/** `karcam-site dev`. If the port is taken, it uses any free one. */
export async function startDevServer(flags: { port?: string; hostname?: string }): Promise<void> {
  const { host, port } = getSettings({ ...process.env, PORT: flags.port, LISTEN_HOST: flags.hostname });
  const freePort = await probePort(host, port).catch(() => probePort(host, 0));
  await startNextServer('dev', host, freePort);
  console.log(`The site is running at ${toLocalUrl(host, freePort)} and shows changes as you save them.`);
}
