import type { Locale } from '@/i18n/locales';
import type { Facts } from '@/lib/model/facts';
import type { Diagnostics, SourceLocation, createDiagnostic, DiagnosticCode } from '@/lib/model/diagnostics';
import type { ReadContent } from '@/lib/parse/read-content';

type Report = <Code extends DiagnosticCode>(...diagnostic: Parameters<typeof createDiagnostic<Code>>) => void;

/** What every check is given: the content to check, and the functions that report what it finds. */
export interface CheckContext {
  content: ReadContent;
  /** The values of placeholders such as {hotelName}. */
  facts: Facts;
  error: Report;
  warn: Report;
  /** Reports diagnostics that were created elsewhere, such as by the parser. */
  add(diagnostics: Partial<Diagnostics>): void;
}

/** Reports a text that a language lacks. The first language must be complete, and can be the others' fallback. */
export function reportMissingTranslation(
  { content, error, warn }: CheckContext,
  place: SourceLocation,
  language: Locale,
  keys: string[],
): void {
  const [shown] = content.languages;
  if (language === shown) error('missingText', place, { language, keys });
  else if (content.fallsBack) warn('defaultLanguageFallback', place, { language, keys, shown });
  else error('missingTranslation', place, { language, keys });
}
