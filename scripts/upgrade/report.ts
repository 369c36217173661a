import path from 'node:path';
import { isFile } from '../support/files';
import type { Change } from './journal';
import type { Plan, Verdict } from './plan';

export function printList(title: string, names: string[]): void {
  if (names.length > 0) console.log(`${title}\n${names.map((name) => `  ${name}\n`).join('')}`);
}

export function namesWith({ verdicts }: Plan, wanted: Verdict): string[] {
  return [...verdicts].filter(([, verdict]) => verdict === wanted).map(([name]) => name);
}

/** What the hotel did to the product's files, apart from the conflicts. */
export function printHotelsWork(plan: Plan): void {
  printList('Changed by you and not by this release, so they stay:', namesWith(plan, 'changed'));
  printList('Added by you, so they stay:', namesWith(plan, 'added'));
  printList('Deleted by you, but part of this release, so they return:', namesWith(plan, 'deleted'));
}

/** Counts the changes, and with `inFull` lists them. Call it before they are made. */
export function printChanges(site: string, title: string, changes: Change[], inFull: boolean): void {
  const actionOf = ({ file, contents }: Change): string =>
    contents === undefined ? 'remove' : isFile(path.resolve(site, file)) ? 'replace' : 'add';
  const counts = ['add', 'replace', 'remove'].map(
    (action) => `${changes.filter((change) => actionOf(change) === action).length} to ${action}`,
  );
  const heading = `${title}: ${counts.join(', ')}`;
  if (inFull)
    printList(
      heading,
      changes.map((change) => `${actionOf(change).padEnd(7)} ${change.file}`),
    );
  else if (changes.length > 0) console.log(heading);
}
