import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { backgroundClass } from '@/components/ui/background';
import { PageTitle } from '@/components/ui/fit-text';
import { Picture } from '@/components/ui/picture';
import type { PhotoEntry } from '@/lib/model/fields';
import type { BannerKey } from '@/lib/model/content-types/site';
import { getPhoto } from '@/lib/photos';
import type { PageDescriptor } from '@/lib/seo/describe-page';
import { getSite } from '@/lib/source/content';
import styles from './banner.module.css';

/** Titles with more characters than this, such as a post's, get a smaller font. */
const LONG_TITLE = 18;

/** What follows a low banner. A picture there is larger than the banner's, so it gets the fetch priority. */
export type LowBanner = 'above-picture' | 'above-form';

interface BannerProps {
  page: PageDescriptor;
  /** One of the site's banners, or the page's own picture. */
  picture?: BannerKey | PhotoEntry;
  /** Makes the banner only as tall as its title, so that the content starts on the first screen. */
  low?: LowBanner;
}

export function Banner({ page, picture, low }: BannerProps): ReactNode {
  const t = useTranslations('navigation');
  const { banner, banners, hero } = getSite().pictures;
  const entry = (typeof picture === 'string' ? banners[picture] : picture) ?? banner ?? hero;
  const photo = entry && getPhoto(entry);
  return (
    <div className={clsx('scrim-top', backgroundClass(photo), styles.banner, low && styles.low)}>
      {photo && (
        <Picture
          photo={photo}
          sizes="(min-width: 1000px) 100vw, (min-width: 600px) 930px, 660px"
          className={styles.picture}
          priority={low !== 'above-picture'}
          eager
        />
      )}
      <div className={clsx('night', styles.text)}>
        <div className="scrim">
          <nav className="label no-print" aria-label={t('breadcrumb')}>
            <ol>
              {page.trail.slice(0, -1).map(({ name, href }) => (
                <li key={href}>
                  <a href={href}>{name}</a>
                </li>
              ))}
              <li className={page.route.pageNumber ? undefined : 'visually-hidden'} aria-current="page">
                {page.trail.at(-1)?.name}
              </li>
            </ol>
          </nav>
          <PageTitle className={clsx(page.name.length > LONG_TITLE && styles.long)}>{page.name}</PageTitle>
        </div>
      </div>
    </div>
  );
}
