import type { Locale } from '@/i18n/locales';
import { fingerprint } from './record';
import type { SiteText } from './texts';

/** The headings by which the columns are found again, wherever a translator has moved them. */
export const HEADINGS = { source: 'Source text', translation: 'Translation', id: 'Id' };

/** All that a row must carry to be taken back on its own: which text it is, and how that read at the export. */
export interface RowId {
  language: Locale;
  sourceThen: string;
  translationThen: string;
  key: string;
}

export function writeRowId(language: Locale, { key, source, translation }: SiteText): string {
  return [language, fingerprint(source), fingerprint(translation), key].join(':');
}

export function readRowId(id: string): RowId | undefined {
  return /^(?<language>[\w-]+):(?<sourceThen>[\da-f]{8}):(?<translationThen>[\da-f]{8}):(?<key>.+)$/.exec(id)
    ?.groups as RowId | undefined;
}
