// Someone's unsaved changes to one entry, and how they follow what is saved in the meantime.
import isEqual from 'fast-deep-equal';
import type { FormValue } from '../entries/values';
import { createConflict, merge, type Choices, type Conflict } from './merge';

/** A commit that was sent. If its reply was lost, the repository's history tells whether it arrived. */
export interface Attempt {
  /** The commit that it was made against. */
  baseId: string;
  entryId: string;
  /** One of the files that it changes. */
  file: string;
  /** The form's value when Save was pressed. */
  submitted: FormValue;
  /** That value with the changes of colleagues. */
  merged: FormValue;
  /** The value in the committed files, with new items' ids and derived values. */
  written: FormValue;
}

/** The changes are the differences between `base` and `value`. */
export interface Edits {
  /** Undefined until a new entry is saved. */
  id?: string;
  /** The saved value that the changes were made to. Undefined if the entry did not exist. */
  base?: FormValue;
  value: FormValue;
  /** The commits whose outcome is unknown, oldest first. */
  attempts: Attempt[];
}

export interface Rebase {
  edits: Edits;
  conflicts: Conflict[];
}

/** Whether someone has deleted the entry, and there are no changes that would bring it back. */
export function isGone({ base, value }: Edits, saved: FormValue | undefined): boolean {
  return !saved && isEqual(base, value);
}

function rebaseOnDeletion(edits: Edits, choices: Choices): Rebase {
  const { base, value } = edits;
  if (!base || isEqual(base, value)) return { edits, conflicts: [] };
  const conflict = createConflict('entry', [], { base, mine: value, theirs: undefined });
  const choice = choices[conflict.key];
  if (!choice) return { edits, conflicts: [conflict] };
  return { edits: choice === 'mine' ? { ...edits, base: undefined } : { ...edits, value: base }, conflicts: [] };
}

/**
 * Moves the changes onto the entry's saved value, which is undefined if it does not exist.
 * While a conflict is open they stay on their old base, so that it is found again until someone chooses.
 */
export function rebase(edits: Edits, saved: FormValue | undefined, choices: Choices = {}): Rebase {
  if (!saved) return rebaseOnDeletion(edits, choices);
  if (isEqual(edits.base, saved)) return { edits, conflicts: [] };
  const { value, conflicts } = merge({ base: edits.base ?? {}, mine: edits.value, theirs: saved }, choices);
  return { edits: conflicts.length > 0 ? edits : { ...edits, base: saved, value }, conflicts };
}

/** Leaves only what was typed after a commit that has arrived. */
export function afterCommit({ value }: Edits, { entryId, submitted, merged, written }: Attempt): Edits {
  const withColleagues = merge({ base: submitted, mine: value, theirs: merged });
  // The typing went into a field that a colleague has changed, so the next rebase must ask.
  if (withColleagues.conflicts.length > 0) return { id: entryId, base: submitted, value, attempts: [] };
  // What the save itself changed, such as a trimmed space, gives way to the typing without a question.
  const typed = merge({ base: merged, mine: withColleagues.value, theirs: written });
  return { id: entryId, base: written, value: typed.value, attempts: [] };
}

/** An attempt stays open while the branch is still at its base, because a slow request may yet arrive. */
export function settleAttempts(edits: Edits, arrived: Attempt | undefined, headId: string): Edits {
  if (arrived) return afterCommit(edits, arrived);
  return { ...edits, attempts: edits.attempts.filter(({ baseId }) => baseId === headId) };
}
