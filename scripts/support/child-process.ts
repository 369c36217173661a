import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { productPath } from '../../lib/source/product-root';

/** By default a signal ends the process without its `exit` event, which would leave child processes running. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Starts a program that is ended when this process exits. */
export function startChild(command: string, args: string[], options: SpawnOptions = {}): ChildProcess {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));
  return child;
}

/** Starts a command of `karcam-site`. */
export function startCommand(name: string, options?: SpawnOptions): ChildProcess {
  return startChild(process.execPath, [productPath('scripts/new/cli.mjs'), name], options);
}

/** Waits for a child process to end. */
export async function succeeds(child: ChildProcess): Promise<boolean> {
  const [code] = await once(child, 'close');
  return code === 0;
}

/** Collects what a child process writes to its pipes. The returned function gives all of it so far. */
export function captureOutput(child: ChildProcess): () => string {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  return () => output.trim();
}
