import { readFileSync } from 'node:fs';
import { DiagnosticError } from '@/lib/source/errors';
import { isFile } from '../support/files';

export interface FileChange {
  /** Relative to the site, with forward slashes. */
  file: string;
  /** The new contents. Without them, the file is removed. */
  contents?: string | Uint8Array;
  /** npm or a build rewrites this file, so a later change to it is no edit that an undo would lose. */
  isGenerated?: boolean;
}

/** Everything that an upgrade will do. It is worked out in full before the first file is written. */
export interface UpgradePlan {
  changes: FileChange[];
  /** The product's files and folders in a full copy, which move to the backup whole. */
  moves: string[];
  /** What the hotel needs to know about the result. */
  notes: string[];
}

/** A file's text with LF line ends, because git may have checked it out with CRLF. Undefined if there is no file. */
export function readText(file: string): string | undefined {
  return isFile(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : undefined;
}

export function fail(file: string, cause: string, fix: string): never {
  throw new DiagnosticError([{ file, cause, fix: `${fix} Nothing was changed.` }]);
}

export function readJson<Value>(file: string): Value | undefined {
  const text = readText(file);
  try {
    // Trimming removes a byte order mark.
    return text === undefined ? undefined : (JSON.parse(text.trim()) as Value);
  } catch (error) {
    fail(file, `The file is not valid JSON: ${(error as Error).message}`, 'Fix it, or restore it from git.');
  }
}

/** The generated schemas are many, so their folder is listed once in their place. */
export function printList(title: string, lines: string[]): void {
  const unique = new Set(lines.map((line) => `  ${line.replace(/(?<=\/schemas\/).+\.schema\.json$/, '')}\n`));
  if (unique.size > 0) console.log(`${title}\n${[...unique].join('')}`);
}

function describeChange({ file, contents }: FileChange): string {
  if (contents === undefined) return `remove  ${file}`;
  return isFile(file) ? `replace ${file}` : `add     ${file}`;
}

/** Call this before the plan is carried out. A dry run lists every file, and a real run only counts them. */
export function printPlan({ changes, moves, notes }: UpgradePlan, isDryRun: boolean): void {
  if (isDryRun) printList('Files to change:', changes.map(describeChange));
  else console.log(`Files to change: ${changes.length}\n`);
  printList('To move to the backup:', moves);
  for (const note of notes) console.log(`${note}\n`);
}
