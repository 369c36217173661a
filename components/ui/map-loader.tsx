'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import styles from './map-frame.module.css';

interface MapLoaderProps {
  url: string;
  title: string;
  loadAtOnce: boolean;
  /** The preview. */
  children: ReactNode;
}

/** The map replaces the button that was pressed, so it takes over the focus. */
function takeFocus(frame: HTMLIFrameElement | null): void {
  frame?.focus({ preventScroll: true });
}

export function MapLoader({ url, title, loadAtOnce, children }: MapLoaderProps): ReactNode {
  const t = useTranslations('ui.map');
  const [isRequested, setIsRequested] = useState(false);
  return (
    <div className={styles.view}>
      {children}
      {isRequested || loadAtOnce ? (
        <iframe
          ref={isRequested ? takeFocus : undefined}
          className={styles.fill}
          src={url}
          title={title}
          loading={isRequested ? 'eager' : 'lazy'}
        />
      ) : (
        <button
          type="button"
          className={clsx('night button js-only', styles.show)}
          onClick={() => setIsRequested(true)}
        >
          {t('show')}
        </button>
      )}
    </div>
  );
}
