import { readStored, writeStored } from '@/lib/browser/storage';

/**
 * How many edits each page load has contributed, by a random id of that load. A duplicated tab starts with a copy of
 * the draft, and comparing versions tells whether it has any edits beyond what the other tab has sent.
 */
export type DraftVersion = Record<string, number>;

/** What a guest has typed into one page's form, and not yet sent. */
export interface Draft {
  /** The values by control name. A select stores the index of its option, since the options are translated. */
  fields: Record<string, unknown>;
  /** The query string of the last link that suggested a subject. That suggestion is already in `fields`. */
  query: string;
  /** By control name, the text that came from a link, which the next link replaces. It is also the default subject. */
  suggested: Record<string, unknown>;
  version: DraftVersion;
  /** The versions that were submitted but have had no response. They may have reached the hotel. */
  sending: DraftVersion[];
}

export const EMPTY_DRAFT: Draft = { fields: {}, query: '', suggested: {}, version: {}, sending: [] };

/** How many page loads the record of sent versions keeps. */
const MAX_SENT_ENTRIES = 100;

/** The page's standard path, so that all its translations share one draft. */
function pageKey(): string {
  return document.querySelector('main')?.dataset.path ?? '';
}

function readObject<Value>(key: 'draft' | 'sentDrafts'): Record<string, Value> {
  try {
    return { ...JSON.parse(readStored(key) ?? '{}') };
  } catch {
    return {};
  }
}

/** Whether `other` includes every edit of `version`. */
export function isIncludedIn(version: DraftVersion, other: DraftVersion): boolean {
  return Object.entries(version).every(([pageLoad, edits]) => edits <= (other[pageLoad] ?? 0));
}

/** Reads a page's draft, by default this one's. A draft that any tab has already sent is discarded. */
export function readDraft(page?: string): Draft {
  const stored = readObject<Partial<Draft> | undefined>('draft')[page ?? pageKey()];
  const version = { ...stored?.version };
  // Release 2.0.0 stored no version.
  const isSent = Object.keys(version).length > 0 && isIncludedIn(version, readObject('sentDrafts'));
  if (isSent) {
    writeDraft(EMPTY_DRAFT, page);
    return EMPTY_DRAFT;
  }
  return {
    fields: { ...stored?.fields },
    query: String(stored?.query),
    suggested: { ...stored?.suggested },
    version,
    sending: Object.values(stored?.sending ?? []),
  };
}

/** Returns false if the browser refuses to store it. */
export function writeDraft(draft: Draft, page?: string): boolean {
  const isEmpty = Object.keys(draft.fields).length === 0;
  const drafts = JSON.stringify({ ...readObject('draft'), [page ?? pageKey()]: isEmpty ? undefined : draft });
  return writeStored('draft', drafts === '{}' ? null : drafts);
}

export function canStoreDrafts(): boolean {
  const stored = readStored('draft');
  return writeStored('draft', stored ?? '{}') && writeStored('draft', stored);
}

/** Marks a version as sent for the other tabs, including those restored later. It stores none of the guest's text. */
export function recordSent(version: DraftVersion): void {
  const sent = readObject<number>('sentDrafts');
  for (const [pageLoad, edits] of Object.entries(version)) sent[pageLoad] = Math.max(edits, sent[pageLoad] ?? 0);
  writeStored('sentDrafts', JSON.stringify(Object.fromEntries(Object.entries(sent).slice(-MAX_SENT_ENTRIES))));
}
