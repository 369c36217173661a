import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { groundOf } from '@/components/ui/ground';
import { PageTitle } from '@/components/ui/page-title';
import { Picture } from '@/components/ui/picture';
import { Paragraph } from '@/components/ui/text';
import { useCopy, useSay } from '@/components/ui/use-words';
import { getPhoto } from '@/lib/photos';
import { positionOf } from '@/lib/photos/responsive';
import { getSite } from '@/lib/source/content';
import { BySeason, type Season } from './by-season';
import { ClosedNotice } from './closed-notice';
import { PORTRAIT_SCREEN } from './film';
import { HeroFilm } from './hero-film';
import styles from './hero.module.css';

export function Hero(): ReactNode {
  return <BySeason>{(season) => <SeasonHero {...season} />}</BySeason>;
}

function SeasonHero({ summer, inHtml }: Season): ReactNode {
  const say = useSay();
  const copy = useCopy();
  const t = useTranslations('home.hero');
  const pictures = summer?.hero ? summer : getSite().pictures;
  const { film } = summer ?? getSite();
  const landscape = pictures.hero && getPhoto(pictures.hero);
  const portrait = pictures.heroPortrait ? getPhoto(pictures.heroPortrait) : undefined;
  // The poster and the film share one crop, so that nothing jumps when the film starts.
  const crops = landscape && { '--landscape': positionOf(landscape), '--portrait': positionOf(portrait ?? landscape) };
  return (
    <div className={clsx('night scrim-top', groundOf(landscape), styles.hero)} style={crops as CSSProperties}>
      {landscape && (
        <Picture
          photo={landscape}
          alternative={portrait && { photo: portrait, media: PORTRAIT_SCREEN }}
          sizes="(min-width: 1100px) 100vw, 1000px"
          className={styles.backdrop}
          priority={inHtml}
        />
      )}
      {film && (
        <HeroFilm film={{ landscape: film.landscape, portrait: film.portrait }} pause={t('pause')} play={t('play')} />
      )}
      <div className={styles.text}>
        <div className="scrim">
          {' '}
          <Paragraph className="label">{say(summer?.label) ?? copy('home.hero.label')}</Paragraph>
          <PageTitle>{say(summer?.title) ?? t('title')}</PageTitle>
          <ClosedNotice className={styles.closed} />
        </div>
      </div>
    </div>
  );
}
