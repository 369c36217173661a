import { isFile } from '../support/files';
import type { FileChange, UpgradePlan } from './changes';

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
