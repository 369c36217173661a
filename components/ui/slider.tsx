'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from './icon';
import styles from './slider.module.css';
import { useArrowKeys } from './use-arrow-keys';
import { useSlider } from './use-slider';

interface SliderProps {
  /** The slider's accessible name. */
  label: string;
  /** May set `--per-view` and `--gap` (in px) for each width; they default to 1 and 20px. */
  className?: string;
  /** A class for the viewport that clips the slides. */
  frameClassName?: string;
  slides: ReactNode[];
  /** Shown instead of the dots. A slider with thumbnails is its page's main one, and responds to the arrow keys. */
  thumbnails?: ReactNode[];
}

/** A looping slider with dots and arrows. Until Swiper has loaded, and without scripts, the slides scroll natively. */
export function Slider({ label, className, frameClassName, slides, thumbnails }: SliderProps): ReactNode {
  const t = useTranslations('ui.slider');
  const count = slides.length;
  const position = (index: number): string => t('position', { number: index + 1, count });
  const { frame, index, fits, goTo, step } = useSlider(count);
  const dots = useRef<HTMLDivElement>(null);
  useArrowKeys(frame, thumbnails && count > 1 ? step : undefined);

  useEffect(() => {
    const row = dots.current;
    const current = row?.children[index];
    if (!row || !(current instanceof HTMLElement)) return;
    // A long row of thumbnails scrolls. scrollIntoView would move the page too.
    row.scrollTo({ left: current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2 });
  }, [index]);

  return (
    <div className={clsx(styles.slider, className)} role="group" aria-label={label}>
      <div ref={frame} className={clsx('swiper', styles.frame, frameClassName)} tabIndex={count > 1 ? 0 : undefined}>
        <div className="swiper-wrapper">
          {slides.map((slide, slideIndex) => (
            <div key={slideIndex} className="swiper-slide" data-index={slideIndex}>
              {slide}
            </div>
          ))}
        </div>
      </div>
      {count > 1 && (
        <div className={clsx('js-only no-print', styles.pager, thumbnails && styles.withThumbs, fits && styles.hidden)}>
          <div ref={thumbnails && dots} className={thumbnails ? styles.thumbnails : styles.dots}>
            {slides.map((_, dot) => (
              <button
                key={dot}
                type="button"
                aria-label={position(dot)}
                aria-current={dot === index || undefined}
                onClick={() => goTo(dot)}
              >
                {thumbnails?.[dot]}
              </button>
            ))}
          </div>
          <button type="button" className="icon-button" aria-label={t('previous')} onClick={() => step(-1)}>
            <Icon name="left" />
          </button>
          <button type="button" className="icon-button" aria-label={t('next')} onClick={() => step(1)}>
            <Icon name="right" />
          </button>
          <span className="visually-hidden" aria-live="polite">
            {position(index)}
          </span>
        </div>
      )}
    </div>
  );
}
