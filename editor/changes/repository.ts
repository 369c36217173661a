// What saving needs from the rest of the editor. Tests give each simulated person one of their own.
import type { Inspection } from '@/lib/check';
import type { Snapshot } from '@/lib/model/snapshot';
import { inspect, refreshSite, type Site } from '../entries/site';
import type { Host } from '../repository/host';
import { getHost } from '../repository/store';

export interface Repository {
  getHost(): Host;
  /** Loads the branch's newest commit. */
  refreshSite(): Promise<Site>;
  inspect(snapshot: Snapshot): Inspection;
}

export const hotelRepository: Repository = { getHost, refreshSite, inspect };
