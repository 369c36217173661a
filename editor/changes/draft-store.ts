// Keeps unsaved changes in the browser's IndexedDB. Each open form has a draft of its own, so two tabs never collide.
import { createStore, get, update, values } from 'idb-keyval';
import type { Edits } from './edits';

export interface StoredDraft {
  /** Identifies the form that wrote the draft. */
  formId: string;
  collectionName: string;
  /** Undefined for a new entry. */
  id?: string;
  title?: string;
  /** In ISO 8601. */
  updatedAt: string;
  edits: Edits;
}

interface DraftWrite {
  owner: string;
  draft: StoredDraft;
}

const PREFERRED_DRAFT = 'editor-preferred-draft';
const UNFINISHED_WRITES = 'editor-unfinished-drafts';

const store = createStore('hotel-drafts', 'drafts');
const pendingWrites = new Set<DraftWrite>();
const listeners = new Set<() => void>();

/** Reports the changes that this tab makes. */
export function subscribeToDrafts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const parseDrafts = (json = '[]'): StoredDraft[] => JSON.parse(json) as StoredDraft[];

/** `owner` names the repository, the branch and the user. The newest draft comes first. */
export async function listDrafts(owner: string): Promise<StoredDraft[]> {
  return parseDrafts(await get<string>(owner, store));
}

/** The drafts of everybody who uses this browser. */
export async function listAllDrafts(): Promise<StoredDraft[]> {
  return (await values<string>(store)).flatMap((json) => parseDrafts(json));
}

/** One transaction reads and writes, so another tab's change cannot come in between. */
async function updateDrafts(owner: string, change: (drafts: StoredDraft[]) => StoredDraft[]): Promise<void> {
  await update<string>(owner, (json) => JSON.stringify(change(parseDrafts(json))), store);
  for (const listener of listeners) listener();
}

export async function putDraft(owner: string, draft: StoredDraft): Promise<void> {
  const write: DraftWrite = { owner, draft };
  pendingWrites.add(write);
  try {
    await updateDrafts(owner, (drafts) => [draft, ...drafts.filter(({ formId }) => formId !== draft.formId)]);
  } finally {
    pendingWrites.delete(write);
  }
}

/**
 * Leaving the page aborts a write that is under way, which would lose the last keys before a reload. Those writes are
 * handed to the tab's next page, through storage that needs no waiting.
 */
export function resumeDraftWrites(): void {
  try {
    const unfinished = JSON.parse(sessionStorage.getItem(UNFINISHED_WRITES) ?? '[]') as DraftWrite[];
    sessionStorage.removeItem(UNFINISHED_WRITES);
    for (const { owner, draft } of unfinished) putDraft(owner, draft).catch(() => undefined);
  } catch {
    // A browser that denies storage has no drafts.
    return;
  }
  addEventListener('pagehide', () => sessionStorage.setItem(UNFINISHED_WRITES, JSON.stringify([...pendingWrites])));
  // A page that returns from the back/forward cache finishes its writes itself.
  addEventListener('pageshow', () => sessionStorage.removeItem(UNFINISHED_WRITES));
}

export function deleteDraft(owner: string, formId: string): Promise<void> {
  return updateDrafts(owner, (drafts) => drafts.filter((draft) => draft.formId !== formId));
}

/** Of several drafts of one entry, this tab will open the one that this form has written. A reload keeps the choice. */
export function preferDraft(formId: string): void {
  sessionStorage.setItem(PREFERRED_DRAFT, formId);
}

/**
 * Hands an entry's preferred draft, or else its newest, to a form that is opening. If the form that wrote it is still
 * open in another tab, that form stores a draft of its own again at its next change.
 */
export async function takeDraft(
  owner: string,
  { formId, collectionName, id }: Pick<StoredDraft, 'formId' | 'collectionName' | 'id'>,
): Promise<StoredDraft | undefined> {
  let taken: StoredDraft | undefined;
  await updateDrafts(owner, (drafts) => {
    const ofEntry = drafts.filter((draft) => draft.collectionName === collectionName && draft.id === id);
    taken = ofEntry.find((draft) => draft.formId === sessionStorage.getItem(PREFERRED_DRAFT)) ?? ofEntry[0];
    return drafts.map((draft) => (draft === taken ? { ...draft, formId } : draft));
  });
  preferDraft(formId);
  return taken;
}
