import sharp, { type Metadata } from 'sharp';
import { MAX_MEGAPIXELS } from '@/lib/model/limits';
import { PHOTO_FOLDER, isPicture } from '@/lib/model/photo-names';
import type { Snapshot } from '@/lib/model/snapshot';
import { DiagnosticError, fail, type FormattedDiagnostic } from '@/lib/source/errors';
import { diskPath, displayName, type Folders } from '@/lib/source/folders';

export interface ScannedPhoto {
  /** Its path under content/photos. */
  src: string;
  /** The absolute path, spelt as on the disk. */
  file: string;
  /** Whether it is one of the illustrations that the sample hotel ships with. */
  sample: boolean;
}

/** The EXIF ImageDescription of the sample pictures. */
export const SAMPLE_MARK = 'Sample illustration';

export function createUnreadableError(file: string, error: unknown): DiagnosticError {
  const detail = (error instanceof Error ? error.message : String(error)).split('\n')[0];
  const cause = `The file is damaged or is not a picture (${detail}).`;
  return new DiagnosticError([{ file: displayName(file), cause, fix: 'Copy or export it again, or delete it.' }]);
}

/** Reads a picture's metadata without decoding it. Throws a DiagnosticError when it is unreadable or too large. */
export async function readHeader(file: string): Promise<Metadata> {
  // An iPhone's HEIC file has more tiles than libheif's default limits allow.
  const header = await sharp(file, { limitInputPixels: false, unlimited: true, failOn: 'error' })
    .metadata()
    .catch((error: unknown) => Promise.reject(createUnreadableError(file, error)));
  const megapixels = (header.width * header.height) / 1e6;
  if (megapixels <= MAX_MEGAPIXELS) return header;
  const cause = `The picture has ${Math.ceil(megapixels)} megapixels; the limit is ${MAX_MEGAPIXELS}.`;
  fail(displayName(file), cause, 'Export it at a smaller size.');
}

/** Lists the hotel's photos from their metadata. A photo that cannot be used is in `errors` instead. */
export async function scanPhotos(
  { files }: Snapshot,
  folders?: Folders,
): Promise<{ photos: ScannedPhoto[]; errors: FormattedDiagnostic[] }> {
  const photos: ScannedPhoto[] = [];
  const errors: FormattedDiagnostic[] = [];
  for (const name of files.filter((file) => file.startsWith(PHOTO_FOLDER) && isPicture(file))) {
    const file = diskPath(name, folders);
    try {
      const { exif } = await readHeader(file);
      photos.push({ src: name.slice(PHOTO_FOLDER.length), file, sample: exif?.includes(SAMPLE_MARK) ?? false });
    } catch (error) {
      errors.push(...(error as DiagnosticError).diagnostics);
    }
  }
  return { photos, errors };
}
