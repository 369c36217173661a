// An upload waits in IndexedDB, under its final path in the repository, until an entry that uses it is saved.
import { createStore, del, get, keys, set } from 'idb-keyval';
import { toFieldValue } from './destinations';

/** It has bytes instead of a Blob, because Safari cannot store a Blob in a private window. */
interface StoredUpload {
  bytes: ArrayBuffer;
  /** In milliseconds since 1970. */
  addedAt: number;
}

/** An unused upload is kept for a day, because a form in another tab may be about to use it. */
const GRACE_PERIOD = 24 * 60 * 60 * 1000;

const store = createStore('editor-uploads', 'uploads');
let pendingPaths = new Set<string>();

export async function addPendingUpload(path: string, content: Blob): Promise<void> {
  const upload: StoredUpload = { bytes: await content.arrayBuffer(), addedAt: Date.now() };
  await set(path, upload, store);
  pendingPaths.add(path);
}

export function listAllPendingUploads(): string[] {
  return [...pendingPaths];
}

/** The paths of the uploads that a value refers to, in a field or within a Markdown text. */
export function listPendingUploads(value: unknown): string[] {
  const text = JSON.stringify(value ?? null);
  // An upload's name contains a hash, so it cannot occur in a text by chance.
  return listAllPendingUploads().filter((path) => text.includes(toFieldValue(path)));
}

export async function readPendingUpload(path: string): Promise<Blob> {
  const upload = await get<StoredUpload>(path, store);
  if (!upload) throw new Error(`The browser no longer has the upload ${path}.`);
  return new Blob([upload.bytes]);
}

/** Finds the uploads of earlier visits and of other tabs, and deletes the old ones that no draft refers to. */
export async function syncPendingUploads(drafts: unknown[]): Promise<void> {
  pendingPaths = new Set(await keys<string>(store));
  const used = listPendingUploads(drafts);
  for (const path of listAllPendingUploads().filter((pending) => !used.includes(pending))) {
    const upload = await get<StoredUpload>(path, store);
    if (upload && Date.now() - upload.addedAt <= GRACE_PERIOD) continue;
    await del(path, store);
    pendingPaths.delete(path);
  }
}
