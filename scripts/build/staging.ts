import { readFileSync } from 'node:fs';
import { productPath } from '../../lib/source/product-root';

/** Where Next exports to. The site moves to out/ only once it is complete. */
export const STAGING_DIR = productPath('.cache/export');

/** Where prepare.ts leaves a `BuildRecord`. */
export const BUILD_RECORD = productPath('.cache/build.json');

export interface BuildRecord {
  id: string;
  /** The hotel's day, as YYYY-MM-DD. */
  day: string;
}

/** Passes the record on to Next and its workers, which then all build the same day even if midnight passes. */
export function applyBuildRecord(): void {
  const { id, day } = JSON.parse(readFileSync(BUILD_RECORD, 'utf8')) as BuildRecord;
  process.env.SITE_BUILD_ID = id;
  process.env.SITE_DATE = day;
}

/** In the export folder, for as long as a build is moving in. */
export const INCOMING_DIR = '.build-incoming';
