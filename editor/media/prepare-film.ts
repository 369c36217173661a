import { BlobSource } from 'mediabunny';
import { checkFilm } from '@/lib/films/check';
import { remuxWithoutMetadata } from '@/lib/films/remux';
import { t } from '../language';
import { UploadError, acceptDiagnostics, type PreparedFile } from './upload-error';

/** Checks a film as the build does, and copies it into an MP4 file that has no location. */
export async function prepareFilm(file: File): Promise<PreparedFile> {
  const warnings = acceptDiagnostics(await checkFilm(file.name, new BlobSource(file)));
  const bytes = await remuxWithoutMetadata(new BlobSource(file), 'mp4').catch(() => undefined);
  if (!bytes) throw new UploadError(t('upload.codes.notAFilm', { name: file.name }));
  return { content: new Blob([bytes]), extension: 'mp4', warnings };
}
