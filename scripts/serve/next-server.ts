import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { removeMiddlewareNotice, startNext } from '../support/next';

const RETRY_MS = 100;

/**
 * Next logs a content error with a stack trace for every request, while scripts/dev/watch.ts reports it once. On
 * Node 20, React also warns about a harmless empty chunk when it renders Next's error page.
 */
const CONTENT_ERROR_LOG = /DiagnosticError|React encountered an empty buffer/;

async function isListening(host: string, port: number): Promise<boolean> {
  const socket = connect(port, host);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/**
 * Starts `next dev` or `next start`, and waits until it accepts connections. This process ends when Next does.
 * Next's errors and warnings are shown, but not its banner and request log.
 */
export async function startNextServer(command: 'dev' | 'start', host: string, port: number): Promise<void> {
  const flags = ['--hostname', host, '--port', String(port)];
  const server = startNext(command, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  server.stderr?.setEncoding('utf8').on('data', (text: string) => {
    if (command === 'dev' && CONTENT_ERROR_LOG.test(text)) return;
    process.stderr.write(removeMiddlewareNotice(text));
  });
  server.on('exit', (code) => process.exit(code ?? 1));
  while (!(await isListening(host, port))) await setTimeout(RETRY_MS);
}
