import { useTranslations } from 'next-intl';
import { useCopy } from '@/components/ui/use-localize';
import type { CopyKey } from '@/lib/model/content-types';

type SectionName = 'experiences' | 'opportunities' | 'services' | 'facilities';

export function useSectionHeader(name: SectionName): { label: string; title?: string; text?: string } {
  const t = useTranslations('home');
  const copy = useCopy();
  return { label: t(`${name}.label`), title: copy(`home.${name}.title`), text: copy(`home.${name}.text` as CopyKey) };
}
