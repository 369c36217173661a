import { readFileSync } from 'node:fs';
import { productPath } from '../../lib/source/product-root';

/** Where Next exports to. The site moves to out/ only once it is complete. */
export const STAGING_DIR = productPath('.cache/export');

/** The file in which prepare.ts saves a `BuildRecord`. */
export const BUILD_RECORD = productPath('.cache/build.json');

export interface BuildRecord {
  id: string;
  /** A hash of the product's code, without the hotel's files. */
  sourceId: string;
  /** The date in the hotel's time zone, as YYYY-MM-DD. */
  day: string;
}

/** Passes the record on to Next and its workers, which then all build the same day even if midnight passes. */
export function applyBuildRecord(): void {
  const { id, sourceId, day } = JSON.parse(readFileSync(BUILD_RECORD, 'utf8')) as BuildRecord;
  process.env.SITE_BUILD_ID = id;
  process.env.SITE_SOURCE_ID = sourceId;
  process.env.SITE_DATE = day;
}

/** A temporary folder inside out/, which exists only while a new build is being synced into it. */
export const INCOMING_DIR = '.build-incoming';
