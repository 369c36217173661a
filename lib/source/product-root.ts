import path from 'node:path';

/**
 * Resolves a file of the product, such as `styles/edges/wave.svg`. Every other relative path is the hotel's, because
 * commands and Next always run in the hotel's folder.
 *
 * In this repository the two folders are the same. In a hotel the CLI sets KARCAM_PRODUCT_ROOT to the installed
 * package, or to the work copy of it that Next builds (see scripts/cli/work-copy.ts).
 */
export function productPath(...parts: string[]): string {
  return path.resolve(/*turbopackIgnore: true*/ process.env.KARCAM_PRODUCT_ROOT ?? '', ...parts);
}

/** Where the work copy is, in the hotel's folder. */
export const WORK_COPY_DIR = '.karcam-site';

/** Child processes inherit it. */
export function setProductRoot(dir: string): void {
  process.env.KARCAM_PRODUCT_ROOT = path.resolve(/*turbopackIgnore: true*/ dir);
}

/** False for a checkout of this repository, and for the work copy. */
export function isInstalledPackage(): boolean {
  return path.basename(productPath('..')) === 'node_modules';
}

/** Messages refer to the manual by its path in this repository. A hotel has it in the installed package. */
export function resolveManualPaths(message: string): string {
  if (productPath() === process.cwd()) return message;
  return message.replaceAll(' docs/hotel/', ' node_modules/karcam-site/docs/hotel/');
}
