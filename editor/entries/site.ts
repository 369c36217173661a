// The hotel's files together with what the checker finds in them.
import { checkSnapshot, type Inspection } from '@/lib/check';
import type { Snapshot } from '@/lib/model/snapshot';
import { refreshFiles, useLoadedFiles, type Files } from '../repository/store';
import { getSetup } from '../setup';

export interface Site extends Files {
  inspection: Inspection;
}

const sites = new WeakMap<Files, Site>();

export function inspect(snapshot: Snapshot): Inspection {
  return checkSnapshot(snapshot, getSetup().launch.settings);
}

/** Checks the files of each commit only once. */
function toSite(files: Files): Site {
  const site = sites.get(files) ?? { ...files, inspection: inspect(files.snapshot) };
  sites.set(files, site);
  return site;
}

export async function refreshSite(): Promise<Site> {
  return toSite(await refreshFiles());
}

export function useSite(): Site {
  return toSite(useLoadedFiles());
}

/** The languages that staff write in: the published ones, starting with the hotel's first, and then the drafts. */
export function getLanguages({ inspection: { content } }: Site): [string, ...string[]] {
  return [...content.languages, ...content.draftLanguages];
}
