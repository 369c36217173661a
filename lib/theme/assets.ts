import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { BRAND_FOLDER } from '@/lib/model/kinds/theme';
import { diskPath, type Folders } from '@/lib/source/folders';

export const THEME_URL = '/theme/';

/** A file that app/theme/[name] publishes. */
export interface Asset {
  /** It holds a hash of the source and the settings, so browsers may keep the file for good. */
  url: string;
  type: string;
  make: () => Promise<Buffer> | Buffer;
}

export interface SourceFile {
  data: Buffer;
  hash: string;
}

const sources = new Map<string, SourceFile & { changed: number }>();

/** Every page asks for the same few files, so each is read again only once it has changed. */
export function readSource(file: string): SourceFile {
  const changed = statSync(/*turbopackIgnore: true*/ file).ctimeMs;
  const known = sources.get(file);
  if (known?.changed === changed) return known;
  const data = readFileSync(/*turbopackIgnore: true*/ file);
  const source = { data, changed, hash: createHash('sha256').update(data).digest('hex') };
  sources.set(file, source);
  return source;
}

export function assetUrl(name: string, extension: string, { hash }: SourceFile, settings = ''): string {
  const version = createHash('sha256').update(hash).update(settings).digest('hex').slice(0, 8);
  return `${THEME_URL}${name}.${version}.${extension}`;
}

/** The real file behind a name in theme.json. */
export function brandFile(name: string, folders?: Folders): string {
  return diskPath(BRAND_FOLDER + name, folders);
}
