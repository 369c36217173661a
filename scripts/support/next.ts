import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { createRequire } from 'node:module';
import { productPath } from '@/lib/source/product-root';
import { getSettings } from '@/lib/source/settings';
import { isFresh } from '../build/freshness';
import { startChild, startCommand, succeeds } from './child-process';

export const NEXT_CLI = createRequire(productPath('package.json')).resolve('next/dist/bin/next');

/** Starts Next on the product's app. Its working directory stays the hotel's folder. */
export function startNext(command: string, flags: string[], options: SpawnOptions): ChildProcess {
  return startChild(process.execPath, [NEXT_CLI, command, productPath(), ...flags], options);
}

/** Next prints this on every run, about a file name that a hotel can do nothing about. */
const MIDDLEWARE_NOTICE = /.*"middleware" file convention is deprecated[^]*?Learn more: .*\n/g;

export function removeMiddlewareNotice(output: string): string {
  return output.replace(MIDDLEWARE_NOTICE, '');
}

/** Builds unless the last build with these settings is still good. False when the build fails. */
export async function buildIfChanged(settings: Record<string, string> = {}): Promise<boolean> {
  const env = { ...process.env, ...settings };
  return isFresh(getSettings(env)) || succeeds(startCommand('build', { env }));
}
