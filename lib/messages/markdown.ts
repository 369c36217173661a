import type { Locale } from '@/i18n/locales';
import { addressLines } from '@/lib/hotel/address';
import type { ContentType } from '@/lib/model/content-type';
import { photoKey } from '@/lib/model/photo-names';
import { createDiagnostic } from '@/lib/model/diagnostics';
import { getEntryFile } from '@/lib/parse/entries';
import { siteLinkResolver } from '@/lib/parse/link-targets';
import { parseMarkdown, type ParsedText, type ParseContext } from '@/lib/parse/markdown-parse';
import { isOwnSite } from '@/lib/routing/outside-links';
import { getContent } from '@/lib/source/content';
import { getContentSource } from '@/lib/source/content-source';
import { getFacts } from './catalogue';

export interface Text extends Omit<ParsedText, 'links' | 'diagnostics' | 'warnings'> {
  /** The language that it is written in. This is the default language if the translation is missing. */
  language: Locale;
}

/** Supplies the placeholders that only one content type has. */
export type Extras = (language: Locale) => Partial<Pick<ParseContext, 'facts' | 'inserts'>>;

/** An entry's Markdown in one language. Throws if it has errors. */
export function readMarkdown(contentType: ContentType, id: string, locale: Locale, extras?: Extras): Text {
  const content = getContent();
  const { texts } = content.entries.find((entry) => entry.contentType === contentType && entry.id === id) ?? {};
  const language = texts?.has(locale) || !content.fallsBack ? locale : content.languages[0];
  const source = texts?.get(language);
  if (!source) {
    const missing = createDiagnostic(
      'missingText',
      { file: getEntryFile(contentType, id, language) },
      { language, keys: [] },
    );
    throw getContentSource().createError([missing]);
  }

  const extra = extras?.(language);
  const facts = getFacts(locale);
  // No-break spaces keep the phone number on one line.
  const hotelPhone = facts.hotelPhone?.replace(/ /g, '\u00a0');
  const context: ParseContext = {
    file: source.file,
    language,
    facts: { ...facts, hotelPhone, hotelAddress: addressLines(language).join(', '), ...extra?.facts },
    inserts: extra?.inserts,
    siteLink: siteLinkResolver(content, language, locale),
    isOwnSite,
    findPhoto(src, alt) {
      const described = content.describe(src);
      if (!content.pictures.has(photoKey(src))) return undefined;
      return { src, focus: described?.focus, alt: { ...(alt && { [locale]: alt }), ...described?.alt } };
    },
  };
  const { diagnostics, title, lead, blocks } = parseMarkdown(source.body, context, source.title);
  if (diagnostics.length > 0) throw getContentSource().createError(diagnostics);
  return { title, lead, blocks, language };
}
