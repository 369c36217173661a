import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readManifest, renditionNames } from '@/lib/photos/manifest';
import { listFiles } from '../support/files';

/** Pages, their data, and the JSON files of app/published, in an export and in a server build. */
const RENDERED_FILE = /\.(html|txt|rsc|json|json\.body)$/;
/** The start of a picture's file name: the photo's hash, followed by a dash if it is one of the AVIF files. */
const PICTURE_NAME = /(?<=images\/)[\da-f]{10}-?/g;

/**
 * The names of the cached pictures that the pages rendered into `dir` show. Their URLs are in attributes, JSON-LD and
 * components' props, so the files are searched as text. A photo that is only a link preview needs only its JPEG.
 */
export function findShownPictures(dir: string): string[] {
  const files = listFiles(dir).filter((file) => RENDERED_FILE.test(file));
  const found = new Set(
    files.flatMap((file) => readFileSync(path.join(dir, file), 'latin1').match(PICTURE_NAME) ?? []),
  );
  const names = [...readManifest().values()].flatMap(({ hash, renditions }) => {
    if (found.has(`${hash}-`)) return renditionNames(renditions);
    return found.has(hash) ? [path.basename(renditions.fallback.url)] : [];
  });
  return [...new Set(names)];
}
