import { useLocale } from 'next-intl';
import { copyOf, say } from '@/lib/messages/translator';
import type { Words } from '@/lib/model/fields';
import type { CopyKey } from '@/lib/model/kinds';

interface Say {
  (words: Words): string;
  (words?: Words): string | undefined;
}

/** For server components: an entry's words in the page's language. */
export function useSay(): Say {
  const locale = useLocale();
  return ((words) => say(locale, words)) as Say;
}

/** For server components: the hotel's page copy, which it may leave out. */
export function useCopy(): (key: CopyKey) => string | undefined {
  const locale = useLocale();
  return (key) => copyOf(locale, key);
}
