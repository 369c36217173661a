import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { Icon } from '@/components/ui/icon';
import { Section } from '@/components/ui/section';
import { Paragraph } from '@/components/ui/text';
import { useCopy } from '@/components/ui/use-localize';
import { skiContent } from '@/lib/model/content-types/ski';
import { areaFigures } from '@/lib/ski/area';
import { get } from '@/lib/source/content';
import styles from './ski-overview.module.css';
import { SnowReport } from './snow-report';

export function SkiOverview(): ReactNode {
  const copy = useCopy();
  const t = useTranslations('ski');
  return (
    <Section close className={clsx('grid', styles.overview)}>
      <div className={styles.text}>
        <Paragraph className="lead">{copy('ski.lead')}</Paragraph>
        {get(skiContent).map && (
          <a href="#map" className="button no-print">
            {t('toMap')}
            <Icon name="down" />
          </a>
        )}
      </div>
      <Facts facts={areaFigures(useLocale())} variant="large" className={styles.totals} />
      <SnowReport />
    </Section>
  );
}
