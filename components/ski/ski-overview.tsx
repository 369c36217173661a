import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { Icon } from '@/components/ui/icon';
import { NewTabLink } from '@/components/ui/new-tab-link';
import { Section } from '@/components/ui/section';
import { Heading, Paragraph } from '@/components/ui/text';
import { useCopy, useLocalize } from '@/components/ui/use-localize';
import { displayUrl } from '@/lib/format';
import { skiContent } from '@/lib/model/content-types/ski';
import { outsideHref } from '@/lib/routing/outside-links';
import { areaFigures } from '@/lib/ski/area';
import { get } from '@/lib/source/content';
import styles from './ski-overview.module.css';

export function SkiOverview(): ReactNode {
  const copy = useCopy();
  const t = useTranslations('ski');
  const locale = useLocale();
  const localize = useLocalize();
  const { map, skiArea } = get(skiContent);
  return (
    <Section close id="area" className={clsx('grid', styles.overview)}>
      <div className={styles.text}>
        {skiArea && <Heading label={t('areaLabel')} title={localize(skiArea.name)} />}
        <Paragraph className="lead">{copy('ski.lead')}</Paragraph>
        {skiArea?.website && (
          <p>
            <NewTabLink className="text-link" href={outsideHref(locale, skiArea.website)}>
              {displayUrl(new URL(skiArea.website).origin)}
            </NewTabLink>
          </p>
        )}
        {map && (
          <a href="#map" className="button no-print">
            {t('toMap')}
            <Icon name="down" />
          </a>
        )}
      </div>
      <Facts facts={areaFigures(locale)} variant="large" className={styles.totals} />
    </Section>
  );
}
