import { once } from 'node:events';
import { createServer, isIPv6, type AddressInfo, type Server } from 'node:net';
import { fail } from '@/lib/source/errors';

/** Returns the port, which the system chooses if `port` is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'Another program is using this port.' : error.message;
    fail(`${host}:${port}`, cause, 'Set PORT or LISTEN_HOST to another value.');
  });
  return (server.address() as AddressInfo).port;
}

/** Like `listen`, but frees the port again for another process to take. */
export async function probePort(host: string, port: number): Promise<number> {
  const probe = createServer();
  const freePort = await listen(probe, host, port);
  await once(probe.close(), 'close');
  return freePort;
}

/** The URL at which a browser on this machine reaches a server. */
export function toLocalUrl(host: string, port: number): string {
  if (['127.0.0.1', '0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`;
  return isIPv6(host) ? `http://[${host}]:${port}` : `http://${host}:${port}`;
}
