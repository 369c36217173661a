import { inspect, type Site } from '../repository/site';
import { withDraft, type Draft } from './draft';
import { brokenBy, findingsOf, type Finding } from './findings';

export interface DraftFindings {
  /** What saving would break, here or elsewhere. These refuse the save. */
  broken: Finding[];
  /** All else that the checks say of the site as it would be. */
  others: Finding[];
}

let last: { key: string; findings: DraftFindings } | undefined;

/** The form, Sveltia's validation and the save all ask, mostly about the same draft. */
export function checkDraft({ commit, snapshot, inspection }: Site, draft: Draft): DraftFindings {
  const key = JSON.stringify([commit, draft.subject.name, draft.id, draft.sources, draft.value]);
  if (last?.key === key) return last.findings;
  const after = inspect(withDraft(snapshot, draft, inspection.content.languages));
  const broken = brokenBy(inspection, after);
  const isBroken = new Set(broken.map(({ problem }) => JSON.stringify(problem)));
  const others = findingsOf([...after.errors, ...after.warnings]).filter(
    ({ problem }) => !isBroken.has(JSON.stringify(problem)),
  );
  last = { key, findings: { broken, others } };
  return last.findings;
}

/** The whole site is checked, so that waits for a pause in the typing. */
export const CHECK_PAUSE_MS = 350;
