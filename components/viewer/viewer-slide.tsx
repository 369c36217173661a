import type { CSSProperties, ReactNode } from 'react';
import styles from './viewer.module.css';

export interface PictureSlide {
  type: 'picture';
  alt: string;
  ratio: number;
  /** The AVIF renditions. */
  sources: string;
  fallback: string;
  /** The rendition that the page has already loaded, if any. */
  preview: string;
}

/** Reads a slide from the page's own markup, so that the HTML does not contain every picture's URLs twice. */
export function toSlide(image: HTMLImageElement): PictureSlide {
  return {
    type: 'picture',
    alt: image.alt,
    ratio: Number(image.getAttribute('width')) / Number(image.getAttribute('height')),
    sources: image.parentElement?.querySelector('source')?.srcset ?? '',
    fallback: image.src,
    preview: image.complete ? image.currentSrc : '',
  };
}

interface ViewerSlideProps {
  slide: PictureSlide;
  viewport: { width: number; height: number };
  zoom: number;
  children?: ReactNode;
}

/** The library's own slide is a bare <img>, which cannot offer a JPEG to a browser without AVIF. */
export function ViewerSlide({ slide, viewport, zoom, children }: ViewerSlideProps): ReactNode {
  const width = Math.floor(Math.min(viewport.width, viewport.height * slide.ratio));
  const style = {
    width,
    height: Math.floor(width / slide.ratio),
    backgroundImage: slide.preview ? `url("${slide.preview}")` : undefined,
    '--slide-width': `${width}px`,
    '--zoom': zoom,
  };
  return (
    <div className={styles.slide} style={style as CSSProperties}>
      <picture>
        <source type="image/avif" srcSet={slide.sources} sizes={`${width * Math.ceil(zoom)}px`} />
        <img src={slide.fallback} alt={slide.alt} draggable={false} />
      </picture>
      {children}
    </div>
  );
}
