import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { EMAILJS_ORIGIN } from '@/lib/hosts/policy';
import type { EmailRequest } from '../intercepts';
import { ENGINE_ORIGIN } from '../sites';

export const REFUSAL = 'This proxy forwards nothing.';

const HEADERS = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': '*' };

export type Stub = (url: URL, body: string, headers: IncomingHttpHeaders) => Response | Promise<Response>;

/** A throwaway key and its certificate, in one text. */
function selfSigned(): Buffer {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout - -out -';
  return execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
}

/**
 * A proxy on loopback that forwards nothing. It answers as the booking engine, EmailJS and the HTTPS origins in
 * `stubs`, and refuses the rest.
 */
export async function startProxy(stubs: Record<string, Stub> = {}) {
  const played = [ENGINE_ORIGIN, EMAILJS_ORIGIN, ...Object.keys(stubs)].map((url) => `${new URL(url).host}:443`);
  const engineVisits: URL[] = [];
  const mails: EmailRequest[] = [];
  const sockets = new Set<Duplex>();

  const pem = selfSigned();
  const services = createTlsServer({ key: pem, cert: pem }, async (request, response) => {
    const url = new URL(request.url, `https://${request.headers.host}`);
    const body = String(Buffer.concat(await request.toArray()));
    const answer = await stubs[url.origin]?.(url, body, request.headers);
    if (answer) {
      const bytes = Buffer.from(await answer.arrayBuffer());
      return response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(bytes);
    }
    if (url.origin === ENGINE_ORIGIN && request.headers.accept?.includes('text/html')) engineVisits.push(url);
    if (url.origin === EMAILJS_ORIGIN && request.method === 'POST') mails.push(JSON.parse(body));
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/html' }).end('OK');
  });

  const proxy = createServer((_, response) => response.writeHead(403, { 'Content-Type': 'text/plain' }).end(REFUSAL));
  proxy.on('connect', (request, socket) => {
    sockets.add(socket);
    // A browser drops its connections as it pleases.
    socket.on('error', () => socket.destroy());
    if (!played.includes(request.url)) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    services.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    port: (proxy.address() as AddressInfo).port,
    engineVisits,
    mails,
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close().closeAllConnections();
    },
  };
}
