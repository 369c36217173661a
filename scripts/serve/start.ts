// npm start: builds if anything has changed, then serves the site.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { ProblemError } from '@/lib/source/errors';
import { getSettings, type Settings } from '@/lib/source/settings';
import { createPreview } from './preview';
import { main } from '../support/main';
import { NEXT_CLI, buildIfChanged } from '../support/next';

function startNext({ host, port }: Settings): void {
  const server = spawn(process.execPath, [NEXT_CLI, 'start', '-H', host, '-p', String(port)], { stdio: 'inherit' });
  server.on('exit', (code) => process.exit(code ?? 1));
  process.on('SIGTERM', () => server.kill());
}

async function startPreview({ outDir, host, port }: Settings): Promise<void> {
  const server = createPreview(outDir).listen(port, host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'Another program is using this port.' : error.message;
    throw new ProblemError([{ file: `${host}:${port}`, cause, fix: 'Set PORT or LISTEN_HOST to another value.' }]);
  });
  const name = ['127.0.0.1', '0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  console.log(`The site is running at http://${name}:${(server.address() as AddressInfo).port}`);
}

await main(async () => {
  const settings = getSettings();
  if (!buildIfChanged()) process.exit(1);
  if (settings.output === 'server') startNext(settings);
  else await startPreview(settings);
});
