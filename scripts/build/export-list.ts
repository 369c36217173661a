import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { EXPORT_LIST } from '@/lib/hosts';

/** The list contains hashes of the names, in case a host that we have no rules for serves it. */
const hashName = (file: string): string =>
  createHash('sha256').update(file.normalize('NFC')).digest('hex').slice(0, 16);

export function exportList(files: string[]): string {
  return [...new Set(files.map((file) => `${hashName(file)}\n`))].sort().join('');
}

export function isExport(outDir: string): boolean {
  return existsSync(path.join(outDir, EXPORT_LIST));
}

/** Picks out the files that a build wrote from those that are in the export folder. */
export function builtFiles(outDir: string, present: string[]): string[] {
  if (!isExport(outDir)) return [];
  const entries = new Set(readFileSync(path.join(outDir, EXPORT_LIST), 'utf8').split(/\s+/));
  return present.filter((file) => entries.has(hashName(file)));
}
