import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MapFrame } from '@/components/ui/map-frame';
import { Rating } from '@/components/ui/rating';
import { addressLines } from '@/lib/hotel/address';
import { hotelTime } from '@/lib/format/hotel-time';
import { getMap } from '@/lib/hotel/map';
import { pageLinks } from '@/lib/routing/navigation';
import { pageHref } from '@/lib/routing/routes';
import { getHotel } from '@/lib/source/content';
import { Brand } from './brand';
import { CurrentYear } from './current-year';
import { FooterLinks } from './footer-links';
import styles from './footer.module.css';
import { Measuring } from './measuring/measuring';
import { NavAnchor } from './nav-anchor';

interface FooterProps {
  /** The page shows the map's preview itself, so the footer's goes without the picture. */
  plainMap?: boolean;
  announcement?: ReactNode;
  className?: string;
}

export function Footer({ plainMap, announcement, className }: FooterProps): ReactNode {
  const locale = useLocale();
  const t = useTranslations();
  const { name, timeZone, rating } = getHotel();
  const documents = (['sustainability', 'cookiePolicy', 'kvkk'] as const).flatMap((page) =>
    pageLinks(locale, page, t(`pages.${page}`), true),
  );
  return (
    <footer className={clsx('night', styles.footer, className)}>
      <div className={styles.house}>
        <div>
          <Brand href={pageHref(locale, 'home')} className="no-print" />
          <address>
            {addressLines(locale).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </address>
          {rating && <Rating rating={rating} />}
        </div>
        {/* On the contact page, a second link to the directions would stand right below the first. */}
        {(!plainMap || getMap().embedUrl) && (
          <MapFrame
            map={getMap()}
            title={t('footer.map')}
            sizes={plainMap ? undefined : '400px'}
            className={styles.map}
          />
        )}
      </div>
      <FooterLinks announcement={announcement} />
      <div className={clsx('no-print', styles.legal)}>
        <p>
          © <CurrentYear timeZone={timeZone} built={hotelTime(timeZone).date.slice(0, 4)} /> {name}
        </p>
        <ul>
          {documents.map((link) => (
            <li key={link.href}>
              <NavAnchor link={link} />
            </li>
          ))}
          <Measuring />
        </ul>
      </div>
    </footer>
  );
}
