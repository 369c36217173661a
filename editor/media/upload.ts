// Checks a chosen file, converts it, and keeps it as a pending upload.
import { MAX_FILE_MEBIBYTES, MEBIBYTE } from '@/lib/model/limits';
import { t } from '../language';
import { DESTINATIONS, toFieldValue, type Destination } from './destinations';
import { addPendingUpload, listAllPendingUploads } from './pending-uploads';
import { UploadError, type PreparedFile } from './upload-error';
import { hashFile, toStem, toTimeStamp } from './upload-names';

export type UploadKind = 'photo' | 'logo' | 'icon' | 'font' | 'film' | 'document';

interface UploadRules {
  destination: Destination;
  /** Without them, any file that the browser can draw is accepted. */
  extensions?: string[];
  maxMebibytes: number;
  /** The parsers of fonts and films are large, so each kind's code is loaded when it is needed. */
  prepare(file: File, extension: string): Promise<PreparedFile>;
}

/** A photo is made smaller before it is stored, so its limit only protects a phone's memory. */
const MAX_PHOTO_MEBIBYTES = 80;

function logoRules(isIcon: boolean): UploadRules {
  return {
    destination: 'brand',
    extensions: ['svg', 'png', 'jpg', 'jpeg'],
    maxMebibytes: MAX_FILE_MEBIBYTES,
    prepare: async (file) => (await import('./prepare-logo')).prepareLogo(file, isIcon),
  };
}

const RULES: Record<UploadKind, UploadRules> = {
  photo: {
    destination: 'photos',
    maxMebibytes: MAX_PHOTO_MEBIBYTES,
    prepare: async (file) => (await import('./prepare-photo')).preparePhoto(file),
  },
  logo: logoRules(false),
  icon: logoRules(true),
  font: {
    destination: 'brand',
    extensions: ['ttf', 'otf', 'woff', 'woff2'],
    maxMebibytes: MAX_FILE_MEBIBYTES,
    prepare: async (file, extension) => (await import('./prepare-font')).prepareFont(file, extension),
  },
  film: {
    destination: 'documents',
    extensions: ['mp4', 'mov'],
    maxMebibytes: MAX_FILE_MEBIBYTES,
    prepare: async (file) => (await import('./prepare-film')).prepareFilm(file),
  },
  document: {
    destination: 'documents',
    extensions: ['pdf', 'jpg', 'jpeg', 'png', 'heic'],
    maxMebibytes: MAX_FILE_MEBIBYTES,
    prepare: async (file, extension) => (await import('./prepare-document')).prepareDocument(file, extension),
  },
};

/** The `accept` attribute of a file input. */
export function getAcceptedTypes(kind: UploadKind): string {
  return RULES[kind].extensions?.map((extension) => `.${extension}`).join() ?? 'image/*,.heic,.heif';
}

/** Returns the file as it will be stored. Throws an `UploadError` for a file that the build would refuse. */
async function prepareUpload(kind: UploadKind, file: File): Promise<PreparedFile> {
  const { extensions, maxMebibytes, prepare } = RULES[kind];
  const { name } = file;
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (extensions && !extensions.includes(extension)) {
    throw new UploadError(t('upload.wrongType', { name, types: extensions.join(', ').toUpperCase() }));
  }
  const tooLarge = new UploadError(t('upload.tooLarge', { name, limit: maxMebibytes }));
  if (file.size > maxMebibytes * MEBIBYTE) throw tooLarge;
  const prepared = await prepare(file, extension);
  // A film may grow a little in its new container.
  if (prepared.content.size > maxMebibytes * MEBIBYTE) throw tooLarge;
  return prepared;
}

export interface UploadTarget {
  /** The hotel's first language, which decides how a name is transliterated. */
  language: string;
  /** The paths of the repository's files. */
  existingPaths: readonly string[];
}

export interface Upload {
  /** What the field stores. */
  value: string;
  warnings: string[];
}

export async function addUpload(kind: UploadKind, file: File, target: UploadTarget): Promise<Upload> {
  const { content, extension, warnings = [] } = await prepareUpload(kind, file);
  const { folder } = DESTINATIONS[RULES[kind].destination];
  const hash = await hashFile(file);
  const isSameFile = (path: string): boolean => path.startsWith(folder) && path.includes(`-${hash}.`);
  const saved = target.existingPaths.find(isSameFile);
  if (saved) return { value: toFieldValue(saved), warnings };

  const prefix = kind === 'photo' ? `${toTimeStamp(new Date())}-` : '';
  const newPath = `${folder}${prefix}${toStem(file.name, target.language)}-${hash}.${extension}`;
  const pending = listAllPendingUploads().find((path) => isSameFile(path) && path.endsWith(extension));
  const path = pending ?? newPath;
  // A pending upload is stored again, so that it is not cleaned up as an old and unused one.
  await addPendingUpload(path, content).catch(() => {
    throw new UploadError(t('upload.noStorage', { name: file.name }));
  });
  return { value: toFieldValue(path), warnings };
}
