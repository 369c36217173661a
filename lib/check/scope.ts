import type { Locale } from '@/i18n/locales';
import type { Facts } from '@/lib/model/facts';
import { problem, type Findings, type Place } from '@/lib/model/problems';
import type { ReadContent } from '@/lib/parse/read-content';

/** What every check is given. */
export interface Scope {
  content: ReadContent;
  /** The values of placeholders such as {hotelName}. */
  facts: Facts;
}

export type Found = Partial<Findings>;

/** Reports a text that a language lacks. The first language must be complete, and can be the others' fallback. */
export function reportGap(
  { languages, fallsBack }: ReadContent,
  place: Place,
  language: Locale,
  keys: string[],
): Found {
  const [shown] = languages;
  if (language === shown) return { errors: [problem('missingText', place, { language, keys })] };
  if (fallsBack) return { warnings: [problem('defaultLanguageFallback', place, { language, keys, shown })] };
  return { errors: [problem('missingTranslation', place, { language, keys })] };
}
