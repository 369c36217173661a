import { inspect, type Site } from '../repository/site';
import { withDraft, type Draft } from './draft';
import { brokenBy, findingsOf, type Finding } from './findings';

export interface DraftFindings {
  /** The errors that saving would cause, in this entry or another. They block the save. */
  broken: Finding[];
  /** All other diagnostics that the site would have after saving. */
  others: Finding[];
}

let last: { key: string; findings: DraftFindings } | undefined;

/** Caches its last result, because the form, Sveltia's validation and the save usually check the same draft. */
export function checkDraft({ commit, snapshot, inspection }: Site, draft: Draft): DraftFindings {
  const key = JSON.stringify([commit, draft.subject.name, draft.id, draft.sources, draft.value]);
  if (last?.key === key) return last.findings;
  const after = inspect(withDraft(snapshot, draft, inspection.content.languages));
  const broken = brokenBy(inspection, after);
  const brokenKeys = new Set(broken.map(({ problem }) => JSON.stringify(problem)));
  const others = findingsOf([...after.errors, ...after.warnings]).filter(
    ({ problem }) => !brokenKeys.has(JSON.stringify(problem)),
  );
  last = { key, findings: { broken, others } };
  return last.findings;
}

/** Checking covers the whole site, so it waits for a pause in typing. */
export const CHECK_PAUSE_MS = 350;
