import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { Picture } from '@/components/ui/picture';
import { RichText } from '@/components/ui/rich-text';
import { Section, SectionHeader } from '@/components/ui/section';
import { useCopy, useLocalize } from '@/components/ui/use-localize';
import { joinFacts } from '@/lib/format';
import { skiContent } from '@/lib/model/content-types/ski';
import { areaView } from '@/lib/ski/area';
import { getHighlighted } from '@/lib/ski/selection';
import { get } from '@/lib/source/content';
import styles from './lift-list.module.css';
import { ServedPistes } from './served-pistes';
import { StatusLine } from './slope-status';

export function LiftList(): ReactNode {
  const copy = useCopy();
  const t = useTranslations('ski');
  const locale = useLocale();
  const localize = useLocalize();
  const area = areaView(locale);
  if (area.lifts.length === 0) return null;
  const hasPhotos = get(skiContent).lifts.some(({ photo }) => photo);
  return (
    <Section id="lifts" tone="band">
      <SectionHeader
        label={t('liftsIntro.label')}
        title={copy('ski.liftsIntro.title')}
        text={copy('ski.liftsIntro.text')}
      />
      <div className={hasPhotos ? undefined : styles.columns}>
        {area.lifts.map(({ id, name, kind, figures, status }, index) => {
          const { title, text, photo } = get(skiContent).lifts[index] ?? {};
          const { pistes } = getHighlighted(area, { lift: id });
          return (
            <section key={id} id={`lift-${id}`} className={clsx(hasPhotos && styles.lift, !photo && styles.textOnly)}>
              <div className={styles.text}>
                <h3>
                  <span className={clsx('label', styles.name)}>{`${joinFacts(localize(title) && name, kind)} `}</span>
                  {localize(title) ?? name}
                </h3>
                <StatusLine status={status} />
                <RichText text={text} level={4} />
              </div>
              {photo && (
                <Picture photo={photo} sizes="(min-width: 1200px) 40vw, (min-width: 992px) 55vw, 85vw" ratio={3 / 2} />
              )}
              <Facts
                facts={[
                  ...figures,
                  [t('totals.pistes'), pistes.length > 0 && <ServedPistes key="signs" pistes={pistes} />],
                ]}
              />
            </section>
          );
        })}
      </div>
    </Section>
  );
}
