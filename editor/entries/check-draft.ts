import { inspect, type Site } from '../repository/site';
import { withDraft, type Draft } from './draft';
import { findNewErrors, toFieldDiagnostics, type FieldDiagnostic } from './field-diagnostics';

export interface DraftDiagnostics {
  /** The errors that saving would cause, in this entry or another. They block the save. */
  broken: FieldDiagnostic[];
  /** All other diagnostics that the site would have after saving. */
  others: FieldDiagnostic[];
}

let last: { key: string; findings: DraftDiagnostics } | undefined;

/** Caches its last result, because the form, Sveltia's validation and the save usually check the same draft. */
export function checkDraft({ commit, snapshot, inspection }: Site, draft: Draft): DraftDiagnostics {
  const key = JSON.stringify([commit, draft.collection.name, draft.id, draft.sources, draft.value]);
  if (last?.key === key) return last.findings;
  const after = inspect(withDraft(snapshot, draft, inspection.content.languages));
  const broken = findNewErrors(inspection, after);
  const brokenKeys = new Set(broken.map(({ diagnostic }) => JSON.stringify(diagnostic)));
  const others = toFieldDiagnostics([...after.errors, ...after.warnings]).filter(
    ({ diagnostic }) => !brokenKeys.has(JSON.stringify(diagnostic)),
  );
  last = { key, findings: { broken, others } };
  return last.findings;
}

/** Checking covers the whole site, so it waits for a pause in typing. */
export const CHECK_PAUSE_MS = 350;
