import type { Locale } from '@/i18n/locales';
import type { Facts } from '@/lib/model/facts';
import type { Findings, Place, problem, ProblemCode } from '@/lib/model/problems';
import type { ReadContent } from '@/lib/parse/read-content';

type Report = <Code extends ProblemCode>(...diagnostic: Parameters<typeof problem<Code>>) => void;

/** What every check is given: the content to check, and the functions that report what it finds. */
export interface Scope {
  content: ReadContent;
  /** The values of placeholders such as {hotelName}. */
  facts: Facts;
  error: Report;
  warn: Report;
  /** Reports diagnostics that were created elsewhere, such as by the parser. */
  add(diagnostics: Partial<Findings>): void;
}

/** Reports a text that a language lacks. The first language must be complete, and can be the others' fallback. */
export function reportGap({ content, error, warn }: Scope, place: Place, language: Locale, keys: string[]): void {
  const [shown] = content.languages;
  if (language === shown) error('missingText', place, { language, keys });
  else if (content.fallsBack) warn('defaultLanguageFallback', place, { language, keys, shown });
  else error('missingTranslation', place, { language, keys });
}
