import { useTranslations } from 'next-intl';
import { useCopy, useSay } from '@/components/ui/use-words';
import type { CopyKey } from '@/lib/model/kinds';

interface SectionWords {
  head: { label: string; title?: string; text?: string };
  say: ReturnType<typeof useSay>;
}

/** The heading of one of the home page's sections, and the reader of its entries' words. */
export function useSection(name: 'experiences' | 'opportunities' | 'services' | 'facilities'): SectionWords {
  const copy = useCopy();
  const [title, text] = ['title', 'text'].map((key) => copy(`home.${name}.${key}` as CopyKey));
  return { head: { label: useTranslations('home')(`${name}.label`), title, text }, say: useSay() };
}
