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
  const batches = Array.from({ length: Math.ceil(texts.length / FILES_PER_BATCH) }, (_, index) =>
    texts.slice(index * FILES_PER_BATCH, (index + 1) * FILES_PER_BATCH),
  );
  const limit = pLimit(PARALLEL_REQUESTS);
  try {
    const replies = readBatch ? await limit.map(batches, readBatch) : [];
    const found = new Map(replies.flatMap((reply) => [...reply]));
    return await limit.map(files, (file) => found.get(file.path) ?? readOne(file));
  } finally {
    // After a failure, the remaining requests would only use up the user's allowance.
    limit.clearQueue();
  }
}
