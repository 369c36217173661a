// What saving needs from the rest of the editor. Tests give each simulated person one of their own.
import type { Diagnostics } from '@/lib/model/diagnostics';
import type { Snapshot } from '@/lib/model/snapshot';
import { diagnose } from '../entries/diagnose';
import { findNewErrors, type FieldDiagnostic } from '../entries/field-diagnostics';
import { refreshSite, type Site } from '../entries/site';
import type { Host } from '../repository/host';
import { getHost } from '../repository/store';

export interface Repository {
  getHost(): Host;
  /** Loads the branch's newest commit. */
  refreshSite(): Promise<Site>;
  diagnose(snapshot: Snapshot): Promise<Diagnostics>;
}

export const hotelRepository: Repository = { getHost, refreshSite, diagnose };

/** The errors that the site would gain if its files became `changed`. */
export async function findErrorsOfChange(
  repository: Repository,
  site: Site,
  changed: Snapshot,
): Promise<FieldDiagnostic[]> {
  const [before, after] = await Promise.all([repository.diagnose(site.snapshot), repository.diagnose(changed)]);
  return findNewErrors(before, after);
}
