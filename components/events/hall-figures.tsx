import { useLocale, useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { Section, SectionHeader } from '@/components/ui/section';
import { useCopy } from '@/components/ui/use-localize';
import { formatNumber } from '@/lib/format';
import { localize } from '@/lib/messages/translator';
import { eventsContent } from '@/lib/model/content-types/events';
import { get, getHotel } from '@/lib/source/content';
import styles from './hall-figures.module.css';

export function HallFigures(): ReactNode {
  const copy = useCopy();
  const t = useTranslations('events.hall');
  const locale = useLocale();
  const { hall } = get(eventsContent);
  if (!hall) return null;

  const figures = [
    [t('capacity'), hall.capacity],
    [t('area'), hall.area],
    [t('height'), hall.height],
    [t('rooms'), getHotel().roomCount],
  ] as const;
  return (
    <Section id="hall" tone="band">
      <SectionHeader label={t('label')} title={t('title')} text={copy('events.hall.text')} />
      <Facts
        facts={figures.map(([label, value]) => [label, value && formatNumber(locale, value)])}
        variant="large"
        className={styles.figures}
      />
      {hall.layouts.length > 0 && (
        <dl className={styles.layouts}>
          {hall.layouts.map(({ id, name, seats }) => (
            <div key={id} style={{ '--share': (seats / hall.capacity).toFixed(2) } as CSSProperties}>
              <dt>{localize(locale, name)}</dt>
              <dd>{t('seats', { count: seats })}</dd>
            </div>
          ))}
        </dl>
      )}
    </Section>
  );
}
