import { statSync } from 'node:fs';
import { FilePathSource } from 'mediabunny';
import { checkFilm } from '@/lib/films/check';
import { createDiagnostic, mergeDiagnostics, type Diagnostics } from '@/lib/model/diagnostics';
import { MAX_FILE_MEBIBYTES, MEBIBYTE } from '@/lib/model/limits';
import type { ReadContent } from '@/lib/parse/read-content';
import { diskPath } from '@/lib/source/folders';
import type { Settings } from '@/lib/source/settings';
import { planPublicFiles } from '../build/public-files';
import { withoutLocation } from '../photos/without-location';

function listFilms({ entries }: ReadContent): string[] {
  const fields = entries.flatMap((entry) => entry.fields);
  const films = fields.filter(({ field, path }) => field === 'publicFile' && path.includes('film'));
  return films.map(({ value }) => `public${String(value)}`);
}

/** Checks the size of each deployed file in public/, the videos' codecs, and that location metadata can be removed. */
export async function checkPublicFiles(content: ReadContent, settings: Settings): Promise<Diagnostics> {
  const hasOwnServer = settings.output === 'server' || process.env.DEPLOY_TARGET?.trim() === 'folder';
  const films = listFilms(content);
  // A scheduled entry counts as published, so that a bad file is reported before it can break that day's build.
  const plan = planPublicFiles(content, content);
  const leftOut = plan.leftOut.map((file) => `public/${file}`);
  const results: Partial<Diagnostics>[] = [];
  for (const file of content.snapshot.files.filter((name) => name.startsWith('public/'))) {
    const onDisk = diskPath(file, settings);
    const size = statSync(onDisk).size / MEBIBYTE;
    const isFilm = films.includes(file.normalize('NFC'));
    if (size > MAX_FILE_MEBIBYTES && !leftOut.includes(file)) {
      const values = { total: Math.ceil(size), limit: MAX_FILE_MEBIBYTES };
      const tooLarge = createDiagnostic(isFilm ? 'filmTooLarge' : 'fileTooLarge', { file }, values);
      results.push(hasOwnServer ? { warnings: [tooLarge] } : { errors: [tooLarge] });
    }
    if (isFilm) results.push(await checkFilm(file, new FilePathSource(onDisk)));
  }
  const diagnostics = mergeDiagnostics(results);
  for (const file of plan.used.map((name) => `public/${name}`)) {
    if (diagnostics.errors.some((error) => error.file === file)) continue;
    const { diagnostic } = await withoutLocation(diskPath(file, settings), file);
    if (diagnostic) diagnostics.errors.push(diagnostic);
  }
  return diagnostics;
}
