import { readFileSync } from 'node:fs';
import { productPath } from '@/lib/source/product-root';

/** A package.json. */
export interface Manifest {
  name?: string;
  version?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  [field: string]: unknown;
}

export const PACKAGE_NAME = 'karcam-site';

/** The package.json of the release that is running. */
export function readProductManifest(): Manifest {
  return JSON.parse(readFileSync(productPath('package.json'), 'utf8')) as Manifest;
}
