/** A hotel's files in memory. Names begin with content/, messages/ or public/, wherever those folders are on disk. */
export interface HotelFiles {
  /** The JSON and Markdown files, with LF line ends and no byte order mark. */
  texts: ReadonlyMap<string, string>;
  /** JSON and Markdown files whose bytes are not valid text. */
  undecodable: ReadonlyMap<string, Uint8Array>;
  /** The names of all other files. A migration never moves or changes them. */
  files: readonly string[];
}

export const SITE_FILE = 'content/site.json';
