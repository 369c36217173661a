import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { photoKey } from '@/lib/model/photo-names';
import { readHeader, scanPhotos, createUnreadableError, type ScannedPhoto } from '@/lib/photos/inspect';
import { manifestPath, readManifest, type ManifestEntry } from '@/lib/photos/manifest';
import type { Renditions } from '@/lib/photos/types';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { DiagnosticError, type FormattedDiagnostic } from '@/lib/source/errors';
import { writeAtomically } from '../support/files';
import { withProgress } from '../support/progress';
import { probePhoto } from './decode';
import { RECIPE_ID, hashFile, makeRenditions, findRenditions } from './encode';

interface Job extends ScannedPhoto {
  /** While this is unchanged, the file need not be hashed again. */
  stamp: string;
  hash: string;
  renditions?: Renditions;
}

/** sharp runs in Node's thread pool, which has four threads. */
const WORKERS = Math.min(availableParallelism(), 4);

function throwDiagnostics(diagnostics: FormattedDiagnostic[]): never {
  throw new DiagnosticError(diagnostics);
}

async function createJob(photo: ScannedPhoto): Promise<Job> {
  const { size, mtimeMs, ctimeMs } = await stat(photo.file);
  const stamp = `${size}:${mtimeMs}:${ctimeMs}:${RECIPE_ID}`;
  const previous = readManifest().get(photoKey(photo.src));
  const hash = previous?.stamp === stamp ? previous.hash : await hashFile(photo.file);
  return { ...photo, stamp, hash, renditions: await findRenditions(hash) };
}

/**
 * Encodes the photos that are not cached, and writes the manifest. By default the first bad photo throws. If `report`
 * does not throw, bad photos are skipped.
 */
export async function preparePhotos(
  report: (diagnostics: FormattedDiagnostic[]) => void = throwDiagnostics,
): Promise<{ encoded: number }> {
  // With one thread for each photo and no cache, memory use does not grow with the number of photos.
  sharp.concurrency(1);
  sharp.cache(false);
  const limit = pLimit(WORKERS);

  /** Returns the jobs that succeeded. */
  async function runJobs(jobs: Job[], work: (job: Job) => Promise<void>): Promise<Job[]> {
    const succeeded: Job[] = [];
    await limit.map(jobs, async (job) => {
      try {
        await work(job);
        succeeded.push(job);
      } catch (error) {
        // A system error, such as a full disk, does not mean that the photo is bad.
        if (error instanceof Error && 'syscall' in error) throw error;
        report((error instanceof DiagnosticError ? error : createUnreadableError(job.file, error)).diagnostics);
      }
    });
    return succeeded;
  }

  const { photos, errors } = await scanPhotos(readSnapshot());
  if (errors.length > 0) report(errors);
  const jobs = await limit.map(photos, createJob);
  try {
    const missing = jobs.filter((job) => !job.renditions);
    // Damaged files are reported before the slow encoding starts.
    const readable = await runJobs(missing, async ({ file }) => probePhoto(file, await readHeader(file)));
    const encode = (advance: () => void): Promise<Job[]> =>
      runJobs(readable, async (job) => {
        job.renditions = await makeRenditions(job.file, await readHeader(job.file), job.hash);
        advance();
      });
    const encoded = await withProgress('Encoding the photos', encode, readable.length);
    const manifest = new Map<string, ManifestEntry>();
    for (const { src, stamp, hash, renditions } of jobs) {
      if (renditions) manifest.set(photoKey(src), { renditions, stamp, hash });
    }
    await writeAtomically(manifestPath(), JSON.stringify([...manifest]));
    return { encoded: encoded.length };
  } finally {
    limit.clearQueue();
  }
}
