// The hotel's files together with what the checker finds in them.
import { checkSnapshot, readCheckedContent, type Inspection } from '@/lib/check';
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

/** A form needs only the content. The slow check runs when a screen first asks for its diagnostics. */
function inspectOnDemand(snapshot: Snapshot): Inspection {
  let inspection: Inspection | undefined;
  const getInspection = (): Inspection => (inspection ??= inspect(snapshot));
  return {
    content: readCheckedContent(snapshot, getSetup().launch.settings),
    get errors() {
      return getInspection().errors;
    },
    get warnings() {
      return getInspection().warnings;
    },
    locate: (diagnostics) => getInspection().locate(diagnostics),
  };
}

/** Reads the files of each commit only once. */
function toSite(files: Files): Site {
  const site = sites.get(files) ?? { ...files, inspection: inspectOnDemand(files.snapshot) };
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
