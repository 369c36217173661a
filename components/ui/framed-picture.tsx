import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import type { FramedPhoto } from '@/lib/photos/types';
import styles from './picture.module.css';

interface FramedPictureProps extends Pick<ComponentProps<'img'>, 'className' | 'loading' | 'fetchPriority'> {
  picture: FramedPhoto;
  /** `<source>` elements that take precedence over the picture's own. */
  children?: ReactNode;
}

/** The markup of `Picture`. It takes plain data, so client components can render it too. */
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
