// What the editor and its preview share. The preview is a separate bundle, because it contains the whole site.
import type { PageId } from '@/lib/model/content-types';
import type { Snapshot } from '@/lib/model/snapshot';
import type { Collection } from '../entries/collections';

export const PREVIEW_SCRIPT = 'preview.js';
export const PREVIEW_STYLE = 'preview.css';

export interface PreviewRequest {
  /** The hotel's files, including the unsaved draft. */
  snapshot: Snapshot;
  collection: string;
  id: string;
  language: string;
  /** The path of a link that was followed in the preview. */
  href?: string;
  /** A URL from which the browser can load one of the snapshot's files. */
  getFileUrl(file: string): Promise<string>;
}

/** Resolves to false if the site would have no such page. Rejects if the content has errors. */
export type RenderPage = (target: HTMLElement, request: PreviewRequest) => Promise<boolean>;

/** The page that previews each collection that has no page of its own. */
const FALLBACK_PAGES: Record<string, PageId> = {
  snow: 'ski',
  mountain: 'ski',
  summer: 'home',
  rates: 'pricing',
  announcement: 'home',
  copy: 'home',
  navigation: 'home',
  site: 'home',
  theme: 'home',
  'room-features': 'rooms',
};

/** The page that previews a collection: an entry's own page if it has many entries, otherwise its first page. */
export function findPreviewPage({ name, contentType, many }: Collection): PageId | undefined {
  for (const [pageId, page] of Object.entries(contentType?.pages ?? {})) {
    const isEntryPage = page.path.includes('{id}');
    if (!page.noindex && isEntryPage === many) return pageId as PageId;
  }
  return FALLBACK_PAGES[name];
}
