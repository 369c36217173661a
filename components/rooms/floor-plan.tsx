import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { Picture } from '@/components/ui/picture';
import { ViewerGroup } from '@/components/viewer/viewer-group';
import { useViewerLabels } from '@/components/viewer/viewer-labels';
import type { PhotoEntry } from '@/lib/model/fields';
import { getPhoto } from '@/lib/photos';
import styles from './room-details.module.css';

/** Never cropped, and a tap enlarges it. */
export function FloorPlan({ entry }: { entry: PhotoEntry }): ReactNode {
  const t = useTranslations('rooms');
  const photo = getPhoto(entry);
  return (
    <ViewerGroup labels={useViewerLabels()} className={styles.plan}>
      <h2 className="h3">{t('floorPlan')}</h2>
      <a href={photo.fallback.url} data-viewer="">
        <Picture photo={photo} sizes="(min-width: 860px) 40vw, 90vw" />
        <span className="link no-print">
          <Icon name="expand" />
          {t('enlargePlan')}
        </span>
      </a>
    </ViewerGroup>
  );
}
