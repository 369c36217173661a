import type { Locale } from '@/i18n/locales';
import { hashText } from './record';
import type { SiteText } from './texts';

/** The import finds the columns by these headings, wherever a translator has moved them. */
export const HEADINGS = { source: 'Source text', translation: 'Translation', id: 'Id' };

/** What a row needs to be imported on its own: which text it is, and the hashes that the text had at the export. */
export interface RowId {
  language: Locale;
  sourceHash: string;
  translationHash: string;
  key: string;
}

const ROW_ID = /^(?<language>[\w-]+):(?<sourceHash>[\da-f]{8}):(?<translationHash>[\da-f]{8}):(?<key>.+)$/;

export function formatRowId(language: Locale, { key, source, translation }: SiteText): string {
  return [language, hashText(source), hashText(translation), key].join(':');
}

export function parseRowId(cell: unknown): RowId | undefined {
  return ROW_ID.exec(String(cell))?.groups as RowId | undefined;
}
