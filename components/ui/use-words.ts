import { useLocale } from 'next-intl';
import { copyOf, say } from '@/lib/messages/translator';
import type { Words } from '@/lib/model/fields';
import type { CopyKey } from '@/lib/model/kinds';

interface Localize {
  (text: Words): string;
  (text?: Words): string | undefined;
}

/** For server components: returns a function that picks the page's language from a localized text. */
export function useSay(): Localize {
  const locale = useLocale();
  return ((text) => say(locale, text)) as Localize;
}

/** For server components: returns a function that looks up the hotel's optional page copy. */
export function useCopy(): (key: CopyKey) => string | undefined {
  const locale = useLocale();
  return (key) => copyOf(locale, key);
}
