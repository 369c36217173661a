// Finds what the site's diagnostics would be if a draft were saved.
import type { Diagnostics } from '@/lib/model/diagnostics';
import type { Snapshot } from '@/lib/model/snapshot';
import { withDraft, type Draft } from '../entries/draft';
import { readEntry } from '../entries/entry-files';
import { findNewErrors, toFieldDiagnostics, type FieldDiagnostic } from '../entries/field-diagnostics';
import { getLanguages, type Site } from '../entries/site';
import { hotelToday } from '../entries/today';
import { deriveValues } from '../forms/automatic-values';
import { listUnlikelyChanges } from './unlikely-changes';
import { diagnose } from '../entries/diagnose';

export interface DraftDiagnostics {
  /** The errors that saving would cause, in this entry or another. They block the save. */
  errors: FieldDiagnostic[];
  /** New values that are allowed, but are probably mistakes. Saving asks about them first. */
  questions: FieldDiagnostic[];
  /** All diagnostics that do not block the save. */
  others: FieldDiagnostic[];
}

const QUESTIONED_CODES = ['unlikelyDepth', 'impossiblePhone', 'offerWhileClosed'];

function toSnapshot(site: Site, draft: Draft): Snapshot {
  const value = deriveValues(draft.collection, draft.value, site, draft.collection.format.read(draft.sources));
  return withDraft(site.snapshot, { ...draft, value }, getLanguages(site));
}

function findUnlikelyChanges(site: Site, draft: Draft): FieldDiagnostic[] {
  const saved = readEntry(site, draft, getLanguages(site)).value ?? {};
  return listUnlikelyChanges(draft, saved, hotelToday(site)).map((diagnostic) => ({
    diagnostic,
    field: { collection: draft.collection, id: draft.id, path: diagnostic.path ?? [] },
  }));
}

function compare(before: Diagnostics, after: Diagnostics, unlikely: FieldDiagnostic[]): DraftDiagnostics {
  const toKey = ({ diagnostic }: FieldDiagnostic): string => JSON.stringify({ ...diagnostic, line: undefined });
  const errors = findNewErrors(before, after);
  const errorKeys = new Set(errors.map(toKey));
  const others = toFieldDiagnostics([...after.errors, ...after.warnings]).filter((item) => !errorKeys.has(toKey(item)));
  const oldKeys = new Set(toFieldDiagnostics(before.warnings).map(toKey));
  const questions = others.filter(
    (item) => QUESTIONED_CODES.includes(item.diagnostic.code) && !oldKeys.has(toKey(item)),
  );
  return { errors, questions: [...questions, ...unlikely], others: [...others, ...unlikely] };
}

export async function checkDraft(site: Site, draft: Draft): Promise<DraftDiagnostics> {
  const [before, after] = await Promise.all([diagnose(site.snapshot), diagnose(toSnapshot(site, draft))]);
  return compare(before, after, findUnlikelyChanges(site, draft));
}
