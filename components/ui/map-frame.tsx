import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { getMap } from '@/lib/hotel/map';
import { ClickToLoad } from './click-to-load';
import { ContentIcon } from './content-icon';
import styles from './map-frame.module.css';
import { NewTabLink } from './new-tab-link';
import { Picture } from './picture';

interface MapFrameProps {
  /** The preview photo's `sizes`. Without it, the preview is a pin icon. */
  sizes?: string;
  /** Gives the frame its height. */
  className?: string;
}

/** A local preview that becomes the embedded map on a click, so the map service is contacted only on request. */
export function MapFrame({ sizes, className }: MapFrameProps): ReactNode {
  const t = useTranslations();
  const map = getMap();
  const directions = (
    <NewTabLink href={map.directionsUrl} className={clsx('link', styles.directions)}>
      {t('ui.map.directions')}
    </NewTabLink>
  );
  if (!map.embedUrl) {
    return (
      <div className={clsx('standout no-print', styles.linkOnly)}>
        <ContentIcon name="pin" className={styles.pin} />
        {directions}
      </div>
    );
  }
  const frame = { className: styles.fill, src: map.embedUrl, title: t('footer.map') };
  return (
    <div className={clsx('standout no-print', styles.map, className)}>
      <div className={styles.view}>
        {sizes && map.preview ? (
          <Picture photo={map.preview} sizes={sizes} className={styles.fill} />
        ) : (
          <ContentIcon name="pin" className={styles.pin} />
        )}
        {map.loadAtOnce ? (
          <iframe {...frame} loading="lazy" />
        ) : (
          <ClickToLoad label={t('ui.map.show')} className={clsx('button js-only', styles.show)}>
            <iframe {...frame} />
          </ClickToLoad>
        )}
      </div>
      {directions}
    </div>
  );
}
