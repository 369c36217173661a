import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmbedView } from '@/components/ui/embed-view';
import { NewTabLink } from '@/components/ui/new-tab-link';
import { Picture } from '@/components/ui/picture';
import { getWebcamEmbed } from '@/lib/hotel/embeds';
import { mountainContent } from '@/lib/model/content-types/mountain';
import { outsideHref } from '@/lib/routing/outside-links';
import { find, getHotel } from '@/lib/source/content';
import styles from './mountain-today.module.css';

export function hasWebcam(): boolean {
  const webcam = find(mountainContent)?.webcam;
  return Boolean(webcam && (webcam.url ?? getHotel().liveCamera));
}

/** The webcam, which loads on a click, or else a link to the hotel's live camera. */
export function Webcam(): ReactNode {
  const locale = useLocale();
  const t = useTranslations();
  const embed = getWebcamEmbed(locale);
  const photo = find(mountainContent)?.webcam?.photo;
  const { liveCamera } = getHotel();
  return (
    <section className={clsx(styles.panel, styles.webcam)}>
      <h3 className="label">{t('mountain.webcam')}</h3>
      {embed && (
        <div>
          <EmbedView embed={embed} title={t('mountain.webcam')} photo={photo} />
        </div>
      )}
      {!embed && liveCamera && (
        <NewTabLink className={clsx('night no-print', styles.cameraLink)} href={outsideHref(locale, liveCamera)}>
          {photo && <Picture photo={photo} sizes="(min-width: 992px) 40vw, 90vw" />}
          <span className="button">{t('mountain.openWebcam')}</span>
        </NewTabLink>
      )}
    </section>
  );
}
