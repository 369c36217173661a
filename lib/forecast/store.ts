// The forecasts in the cache folder. A build fetches them once, before Next's workers read them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Position } from '@/lib/model/content-types/mountain';
import { getSettings } from '@/lib/source/settings';
import { toQuery, type StoredForecast } from './met-norway';

/** Each position has its own file, so that a changed position never shows the old one's weather. */
function getFile(position: Position): string {
  return path.join(/*turbopackIgnore: true*/ getSettings().cacheDir, 'forecast', `${toQuery(position)}.json`);
}

/** Undefined if there is none, or if its file is damaged. */
export function readStoredForecast(position: Position): StoredForecast | undefined {
  try {
    return JSON.parse(readFileSync(/*turbopackIgnore: true*/ getFile(position), 'utf8')) as StoredForecast;
  } catch {
    return undefined;
  }
}

export function storeForecast(position: Position, forecast: StoredForecast): void {
  mkdirSync(path.dirname(getFile(position)), { recursive: true });
  writeFileSync(getFile(position), JSON.stringify(forecast));
}
