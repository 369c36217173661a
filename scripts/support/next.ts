import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { getSettings } from '@/lib/source/settings';
import { isFresh } from '../build/freshness';

export const NEXT_CLI = createRequire(import.meta.url).resolve('next/dist/bin/next');

/** Builds unless the last build with these settings is still good. False when the build fails. */
export function buildIfChanged(settings: Record<string, string> = {}): boolean {
  const env = { ...process.env, ...settings };
  if (isFresh(getSettings(env))) return true;
  return spawnSync(process.execPath, [NEXT_CLI, 'build'], { stdio: 'inherit', env }).status === 0;
}
