import { useLocale } from 'next-intl';
import { getCopy, localize } from '@/lib/messages/translator';
import type { LocalizedText } from '@/lib/model/fields';
import type { CopyKey } from '@/lib/model/content-types';

interface Localize {
  (text: LocalizedText): string;
  (text?: LocalizedText): string | undefined;
}

/** For server components: returns a function that picks the page's language from a localized text. */
export function useLocalize(): Localize {
  const locale = useLocale();
  return ((text) => localize(locale, text)) as Localize;
}

/** For server components: returns a function that looks up the hotel's optional page copy. */
export function useCopy(): (key: CopyKey) => string | undefined {
  const locale = useLocale();
  return (key) => getCopy(locale, key);
}
