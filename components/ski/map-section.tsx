import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { Picture } from '@/components/ui/picture';
import { Section, SectionHeader } from '@/components/ui/section';
import { ViewerGroup } from '@/components/viewer/viewer-group';
import { useViewerLabels } from '@/components/viewer/viewer-labels';
import { skiContent } from '@/lib/model/content-types/ski';
import { getPhoto } from '@/lib/photos';
import type { Photo } from '@/lib/photos/types';
import { areaView, type AreaView } from '@/lib/ski/area';
import { get } from '@/lib/source/content';
import { AreaTables } from './area-tables';
import { PisteMap } from './piste-map';
import styles from './piste-map.module.css';

/** The interactive map, or only the picture if no lift or piste has a line to draw. */
function AreaMap({ photo, area }: { photo: Photo; area: AreaView }): ReactNode {
  const t = useTranslations('ski.map');
  const viewerLabels = useViewerLabels();
  const ratio = photo.width / photo.height;

  if (![...area.lifts, ...area.pistes].some(({ drawing }) => drawing)) {
    return (
      <ViewerGroup labels={viewerLabels}>
        <a href={photo.fallback.url} className={styles.picture} data-viewer="">
          <Picture photo={photo} ratio={ratio} sizes="90vw" />
          <span className={clsx('button no-print', styles.fullscreen)}>
            <Icon name="expand" />
            {t('fullscreen')}
          </span>
        </a>
      </ViewerGroup>
    );
  }
  const labels = {
    drawing: t('drawing'),
    byGrade: t('byGrade'),
    byLift: t('byLift'),
    all: t('all'),
    fullscreen: t('fullscreen'),
    hint: t('hint'),
  };
  return (
    <PisteMap area={area} labels={labels} viewerLabels={viewerLabels}>
      <Picture photo={photo} ratio={ratio} sizes="(min-width: 992px) 70vw, (min-width: 768px) 90vw, 160vw" />
    </PisteMap>
  );
}

export function MapSection(): ReactNode {
  const t = useTranslations('ski');
  const area = areaView(useLocale());
  const { map, pistes } = get(skiContent);
  if (!map && pistes.length === 0) return null;
  return (
    <Section id="map">
      <SectionHeader label={map ? t('map.label') : t('totals.pistes')} title={t('map.title')} />
      {map && <AreaMap photo={getPhoto(map.photo)} area={area} />}
      <AreaTables area={area} />
    </Section>
  );
}
