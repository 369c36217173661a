// The hotel's files together with what the checker finds in them.
import { checkSnapshot, type Inspection } from '@/lib/check';
import type { Snapshot } from '@/lib/model/snapshot';
import { refreshFiles, useFiles, type Files } from '../repository/store';
import { getSetup } from '../setup';

export interface Site extends Files {
  inspection: Inspection;
}

export interface SiteState {
  site?: Site;
  /** Why the last refresh failed. */
  error?: unknown;
}

const sites = new WeakMap<Files, Site>();

export function inspect(snapshot: Snapshot): Inspection {
  return checkSnapshot(snapshot, getSetup().launch.settings);
}

/** Checks the files of each commit only once. */
export function toSite(files: Files): Site {
  const site = sites.get(files) ?? { ...files, inspection: inspect(files.snapshot) };
  sites.set(files, site);
  return site;
}

export async function refreshSite(): Promise<Site> {
  return toSite(await refreshFiles());
}

export function useSite(): SiteState {
  const { files, error } = useFiles();
  return { site: files && toSite(files), error };
}

/** The languages that staff write in, starting with the hotel's first. */
export function getLanguages({ inspection }: Site): string[] {
  return inspection.content.languages;
}
