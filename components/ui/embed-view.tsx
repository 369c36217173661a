import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Embed } from '@/lib/hotel/embeds';
import type { PhotoEntry } from '@/lib/model/fields';
import { outsideHref } from '@/lib/routing/outside-links';
import { ClickToLoad } from './click-to-load';
import styles from './embed-view.module.css';
import { NewTabLink } from './new-tab-link';
import { Picture } from './picture';

/** A shop needs its forms and pop-ups. No frame may lead the guest away from the page without a click. */
const SANDBOX = [
  'allow-downloads',
  'allow-forms',
  'allow-modals',
  'allow-popups',
  'allow-popups-to-escape-sandbox',
  'allow-presentation',
  'allow-same-origin',
  'allow-scripts',
  'allow-top-navigation-by-user-activation',
].join(' ');

interface EmbedViewProps {
  embed: Embed;
  title: string;
  /** Shown until the guest loads the embed. */
  photo?: PhotoEntry;
  isTall?: boolean;
  otherHosts?: string[];
}

/** lib/hosts/policy.ts reads the origins from the data attributes, and allows them on this page alone. */
export function EmbedView({ embed, title, photo, isTall, otherHosts = [] }: EmbedViewProps): ReactNode {
  const locale = useLocale();
  const t = useTranslations('embeds');
  const { src, href, service, isPicture } = embed;
  const origins = [new URL(src).origin, ...otherHosts.map((host) => `https://${host}`)].join(' ');
  return (
    <>
      <div
        className={clsx('night js-only no-print', styles.view, isTall && styles.tall)}
        {...{ [isPicture ? 'data-picture-origins' : 'data-frame-origins']: origins }}
      >
        {photo && <Picture photo={photo} sizes="(min-width: 992px) 52vw, 90vw" className={styles.fill} />}
        <ClickToLoad label={t('load', { name: title })} className={clsx('button', styles.load)}>
          {isPicture ? (
            // React would preload a picture that is not lazy, and so ask the other site before the click.
            <img className={clsx(styles.fill, styles.still)} src={src} alt={title} loading="lazy" tabIndex={-1} />
          ) : (
            <iframe
              className={styles.fill}
              src={src}
              title={title}
              sandbox={SANDBOX}
              allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
            />
          )}
        </ClickToLoad>
      </div>
      <p className={clsx('small', styles.note)} data-no-search="">
        <span className="js-only no-print">{t('note', { service })}</span>{' '}
        <NewTabLink href={outsideHref(locale, href)} className="text-link">
          {t('open', { service: new URL(href).hostname.replace(/^www\./, '') })}
        </NewTabLink>
      </p>
    </>
  );
}
