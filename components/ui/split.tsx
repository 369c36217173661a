import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './split.module.css';

/** A heading beside what it names, on wide screens. */
export function Split({ head, children }: { head: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={clsx('grid', styles.split)}>
      <div className={styles.head}>{head}</div>
      <div className={styles.body}>{children}</div>
    </div>
  );
}

interface BesidePictureProps {
  /** Without one, the words stand alone. */
  picture: ReactNode;
  /** The picture is narrower, and follows the words. */
  turned?: boolean;
  children: ReactNode;
}

export function BesidePicture({ picture, turned, children }: BesidePictureProps): ReactNode {
  return (
    <div className={clsx(picture && ['grid', styles.beside], turned && styles.turned)} data-reveal="">
      {picture && <div className={styles.picture}>{picture}</div>}
      <div className={styles.words}>{children}</div>
    </div>
  );
}
