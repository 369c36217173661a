import type { PageId } from '@/lib/model/kinds';
import type { Snapshot } from '@/lib/model/snapshot';
import type { Subject } from '../entries/subjects';

/** The preview is a bundle of its own, in which stand-ins take the place of all that reads a disk. */
export const PREVIEW_SCRIPT = 'preview.js';
export const PREVIEW_STYLE = 'preview.css';

export interface PreviewRequest {
  snapshot: Snapshot;
  subject: string;
  id: string;
  language: string;
  /** An address for a file of the snapshot. */
  urlOf(name: string): Promise<string>;
}

/** False where the site would have no such page. It throws while the content has mistakes. */
export type RenderPage = (target: HTMLElement, request: PreviewRequest) => Promise<boolean>;

/** Where a subject shows that has no page of its own. */
const SHOWN_ON: Record<string, PageId> = {
  snow: 'ski',
  announcement: 'home',
  copy: 'home',
  navigation: 'home',
  site: 'home',
  theme: 'home',
  'room-features': 'rooms',
};

export function pageOf({ name, kind, many }: Subject): PageId | undefined {
  const pages = Object.entries(kind?.pages ?? {}).filter(
    ([, { path, noindex }]) => !noindex && path.includes('{id}') === many,
  );
  return (pages[0]?.[0] as PageId | undefined) ?? SHOWN_ON[name];
}
