// Reads the hotel's files at any commit. The browser keeps each file under its hash, so it is fetched only once.
import { createStore, getMany, setMany } from 'idb-keyval';
import type { Diagnostic } from '@/lib/model/diagnostics';
import { LIMITS } from '@/lib/model/limits';
import { TEXT_FILE, isHotelFile, type Snapshot } from '@/lib/model/snapshot';
import { cleanText } from '@/lib/parse/clean-text';
import { decodeText } from '@/lib/parse/decode-text';
import { HostError, type FileEntry, type Host } from './host';

/** The names of the hotel's files in one commit. */
export interface Listing {
  commit: string;
  /** Each file's hash, by its name. */
  shas: ReadonlyMap<string, string>;
}

export interface Files extends Listing {
  snapshot: Snapshot;
  /** The snapshot's texts as they are stored, with their own line ends and byte order marks. */
  originals: ReadonlyMap<string, string>;
}

const cache = createStore('hotel-files', 'files');

/** The editor works without its cache, which a private window or a full disk may deny it. */
export async function readCache<Value>(keys: string[]): Promise<(Value | undefined)[]> {
  try {
    return await getMany<Value>(keys, cache);
  } catch {
    return [];
  }
}

export async function writeCache(entries: [key: string, value: unknown][]): Promise<void> {
  try {
    await setMany(entries, cache);
  } catch {
    // The files are fetched again when they are next needed.
  }
}

export async function listFiles(host: Host, commit: string): Promise<Listing> {
  const entries = (await host.listFiles(commit)).filter(({ path }) => isHotelFile(path));
  return { commit, shas: new Map(entries.map(({ path, sha }) => [path, sha])) };
}

/** Returns the files' bytes by name. Those that are not cached are fetched in one batch. */
export async function readBytes(
  host: Host,
  { commit, shas }: Listing,
  names: string[],
): Promise<Map<string, ArrayBuffer>> {
  const entries = names.map((path): FileEntry => {
    const sha = shas.get(path);
    if (!sha) throw new HostError('notFound');
    return { path, sha };
  });
  // The cache has bytes instead of blobs, because Safari cannot store a blob in a private window.
  const cached = await readCache<ArrayBuffer>(entries.map(({ sha }) => sha));
  const missing = entries.filter((_, index) => !cached[index]);
  const blobs = missing.length > 0 ? await host.readFiles(commit, missing) : [];
  const fetched = new Map<string, ArrayBuffer>();
  for (const [index, { sha }] of missing.entries()) fetched.set(sha, await (blobs[index] as Blob).arrayBuffer());
  if (fetched.size > 0) await writeCache([...fetched]);
  return new Map(entries.map(({ path, sha }, index) => [path, (cached[index] ?? fetched.get(sha)) as ArrayBuffer]));
}

/** Reads the text files as the build does. `isWanted` limits which of them are read. */
export async function readFiles(
  host: Host,
  listing: Listing,
  isWanted: (name: string) => boolean = () => true,
): Promise<Files> {
  const names = [...listing.shas.keys()].sort();
  const textNames = names.filter((name) => TEXT_FILE.test(name) && isWanted(name));
  const originals = new Map<string, string>();
  const undecodable = new Map<string, Uint8Array>();
  const diagnostics: Diagnostic[] = [];
  for (const [file, buffer] of await readBytes(host, listing, textNames)) {
    const bytes = new Uint8Array(buffer);
    const limit = file.endsWith('.md') ? LIMITS.markdownBytes : LIMITS.jsonBytes;
    if (bytes.length > limit) {
      diagnostics.push({ code: 'tooLarge', file, arguments: { limit } });
      continue;
    }
    const text = decodeText(bytes);
    if (text === undefined) undecodable.set(file, bytes);
    else originals.set(file, text);
  }
  const texts = new Map([...originals].map(([file, text]) => [file, cleanText(text)]));
  const files = names.filter((name) => !TEXT_FILE.test(name));
  return {
    commit: listing.commit,
    shas: listing.shas,
    originals,
    snapshot: { texts, undecodable, diagnostics, files },
  };
}
