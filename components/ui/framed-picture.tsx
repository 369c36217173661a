import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import type { Framed } from '@/lib/photos/types';
import styles from './picture.module.css';

interface FramedPictureProps extends Pick<ComponentProps<'img'>, 'className' | 'loading' | 'fetchPriority'> {
  picture: Framed;
  /** Sources that come before the picture's own. */
  children?: ReactNode;
}

/** The markup of `Picture`, from plain data, so that it also renders in a browser. */
export function FramedPicture({ picture, className, children, ...loading }: FramedPictureProps): ReactNode {
  const { colour, focus, ratio, srcSet, sizes, ...image } = picture;
  const style = { '--colour': colour, '--focus': focus, '--ratio': ratio };
  return (
    <picture className={styles.picture} style={style as CSSProperties}>
      {children}
      <source type="image/avif" srcSet={srcSet} sizes={sizes} />
      <img className={clsx(styles.image, className)} {...image} {...loading} />
    </picture>
  );
}
