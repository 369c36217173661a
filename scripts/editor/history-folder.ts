// Where the local editor keeps earlier versions. They cannot be regenerated, so they are not in the cache.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { getSettings } from '@/lib/source/settings';

/** Its name begins with a dot, so no build or check reads it. */
export const historyDir = (): string => path.join(getSettings().contentDir, '.editor-history');

export function createHistoryDir(): void {
  mkdirSync(historyDir(), { recursive: true });
  writeFileSync(path.join(historyDir(), '.gitignore'), '*\n');
}

/** Where release 2.0.0 kept the versions. `karcam-site upgrade` moves them. */
export const cachedHistoryDir = (): string => path.join(getSettings().cacheDir, 'editor/versions');
