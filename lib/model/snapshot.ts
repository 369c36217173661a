import type { Diagnostic } from './diagnostics';

/** The format that this release reads. `karcam-site upgrade` migrates older ones. */
export const FORMAT_VERSION = 3;

export const SITE_FILE = 'content/site.json';

export const HOTEL_FOLDERS = ['content', 'messages', 'public'];

/** The files whose text a snapshot contains. */
export const TEXT_FILE = /^(content|messages)\/.*\.(json|md)$/;
/** What operating systems and photo programs leave beside a hotel's files. */
const JUNK_FILE = /^(\..*|thumbs\.db|desktop\.ini|__macosx|@eadir|icon\r|.*\.(aae|xmp))$/i;

/** Whether a file or folder belongs in a snapshot. The product writes content/schemas, for text editors. */
export function isHotelFile(name: string): boolean {
  const [top = '', ...rest] = name.split('/');
  return (
    HOTEL_FOLDERS.includes(top) &&
    !/^content\/schemas(\/|$)/.test(name) &&
    !rest.some((segment) => JUNK_FILE.test(segment))
  );
}

/** A hotel's files in memory. Names begin with content/, messages/ or public/, wherever those folders are on disk. */
export interface Snapshot {
  /** The JSON and Markdown files. */
  texts: ReadonlyMap<string, string>;
  /** JSON and Markdown files whose bytes are not valid text. */
  undecodable: ReadonlyMap<string, Uint8Array>;
  /** The names of all other files: photos, film, logo. */
  files: readonly string[];
  /** What went wrong while reading the files. */
  diagnostics: readonly Diagnostic[];
}

export function messagesFile(language: string): string {
  return `messages/${language}.json`;
}
