import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { photoKey } from '@/lib/model/photo-names';
import { readHeader, scanPhotos, unreadable, type ScannedPhoto } from '@/lib/photos/inspect';
import { manifestPath, readManifest, type ManifestEntry } from '@/lib/photos/manifest';
import type { Renditions } from '@/lib/photos/types';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { ProblemError, type WordedProblem } from '@/lib/source/errors';
import { writeWhole } from '../support/files';
import { withProgress } from '../support/progress';
import { findRenditions } from './cached';
import { probePhoto } from './decode';
import { RECIPE_ID, hashOf, makeRenditions } from './encode';

interface Job extends ScannedPhoto {
  stamp: string;
  hash: string;
  renditions?: Renditions;
}

/** Node's thread pool, in which sharp works, has four threads. */
const WORKERS = Math.min(availableParallelism(), 4);

function refuse(problems: WordedProblem[]): never {
  throw new ProblemError(problems);
}

async function plan(photo: ScannedPhoto): Promise<Job> {
  const { size, mtimeMs, ctimeMs } = await stat(photo.file);
  const stamp = `${size}:${mtimeMs}:${ctimeMs}:${RECIPE_ID}`;
  const known = readManifest().get(photoKey(photo.src));
  const hash = known?.stamp === stamp ? known.hash : await hashOf(photo.file);
  return { ...photo, stamp, hash, renditions: await findRenditions(hash) };
}

function toEntries({ src, stamp, hash, renditions }: Job): [string, ManifestEntry][] {
  return renditions ? [[photoKey(src), { renditions, stamp, hash }]] : [];
}

/**
 * Encodes the photos that the cache lacks and writes the manifest. It stops at the first problem, unless `report`
 * returns: then the photo is left out.
 */
export async function preparePhotos(
  report: (problems: WordedProblem[]) => void = refuse,
): Promise<{ encoded: number }> {
  // One thread a photo, and nothing kept between photos, holds memory level however many there are.
  sharp.concurrency(1);
  sharp.cache(false);
  const limit = pLimit(WORKERS);

  /** Answers the jobs that went well. */
  async function forEach(jobs: Job[], work: (job: Job) => Promise<void>): Promise<Job[]> {
    const results = await limit.map(jobs, (job) =>
      work(job).then(
        () => [job],
        (error: unknown) => {
          // A full disk or a denied folder is not the picture's fault.
          if (error instanceof Error && 'syscall' in error) throw error;
          report((error instanceof ProblemError ? error : unreadable(job.file, error)).problems);
          return [];
        },
      ),
    );
    return results.flat();
  }

  const { photos, errors } = await scanPhotos(readSnapshot());
  if (errors.length > 0) report(errors);
  const jobs = await limit.map(photos, plan);
  try {
    const missing = jobs.filter((job) => !job.renditions);
    // A damaged file is found before the long work begins.
    const fresh = await forEach(missing, async ({ file }) => probePhoto(file, await readHeader(file)));
    const encode = (advance: () => void): Promise<Job[]> =>
      forEach(fresh, async (job) => {
        job.renditions = await makeRenditions(job.file, await readHeader(job.file), job.hash);
        advance();
      });
    const done = await withProgress('Encoding the photos', encode, fresh.length);
    await writeWhole(manifestPath(), JSON.stringify(jobs.flatMap(toEntries)));
    return { encoded: done.length };
  } finally {
    limit.clearQueue();
  }
}
