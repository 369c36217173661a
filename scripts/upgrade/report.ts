import { isFile } from '../support/files';
import type { FileChange, UpgradePlan } from './changes';

export function printList(title: string, lines: string[]): void {
  if (lines.length > 0) console.log(`${title}\n${lines.map((line) => `  ${line}\n`).join('')}`);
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
