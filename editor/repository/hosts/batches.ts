import pLimit from 'p-limit';
import { TEXT_FILE } from '@/lib/model/snapshot';
import type { FileEntry } from '../host';

const FILES_PER_BATCH = 50;
const PARALLEL_REQUESTS = 6;

interface Readers {
  /** Returns text files by their paths. It leaves out any that it cannot deliver exactly. */
  readBatch?(files: FileEntry[]): Promise<Map<string, Blob>>;
  readOne(file: FileEntry): Promise<Blob>;
}

/** Reads text files in batches where the host can, and every other file by itself. */
export async function readInBatches(files: FileEntry[], { readBatch, readOne }: Readers): Promise<Blob[]> {
  const texts = files.filter(({ path }) => TEXT_FILE.test(path));
  const found = new Map<string, Blob>();
  for (let start = 0; readBatch && start < texts.length; start += FILES_PER_BATCH) {
    for (const [path, blob] of await readBatch(texts.slice(start, start + FILES_PER_BATCH))) found.set(path, blob);
  }
  const limit = pLimit(PARALLEL_REQUESTS);
  // After a failure, the remaining requests would only use up the user's allowance.
  return limit.map(files, (file) => found.get(file.path) ?? readOne(file)).finally(() => limit.clearQueue());
}
