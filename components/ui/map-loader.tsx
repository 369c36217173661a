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

/** The button that was pressed is gone, so focus moves to what took its place. */
function takeFocus(frame: HTMLIFrameElement | null): void {
  frame?.focus({ preventScroll: true });
}

export function MapLoader({ url, title, loadAtOnce, children }: MapLoaderProps): ReactNode {
  const t = useTranslations('ui.map');
  const [asked, setAsked] = useState(false);
  return (
    <div className={styles.view}>
      {children}
      {asked || loadAtOnce ? (
        <iframe
          ref={asked ? takeFocus : undefined}
          className={styles.fill}
          src={url}
          title={title}
          loading={asked ? 'eager' : 'lazy'}
        />
      ) : (
        <button type="button" className={clsx('night button js-only', styles.show)} onClick={() => setAsked(true)}>
          {t('show')}
        </button>
      )}
    </div>
  );
}
