import Swiper from 'swiper';
import { prefersReducedMotion } from './use-browser';

const SLIDE_MS = 600;

export interface Slides {
  goTo: (index: number) => void;
  step: (direction: 1 | -1) => void;
  destroy: () => void;
}

interface Options {
  start: number;
  onChange: (index: number) => void;
  onFit: (fits: boolean) => void;
}

/** The breakpoints are in the style sheet, because it has to lay out the slides before Swiper loads. */
function readLayout(frame: HTMLElement): { slidesPerView: number; spaceBetween: number } {
  const style = getComputedStyle(frame);
  return {
    slidesPerView: parseFloat(style.getPropertyValue('--per-view')),
    spaceBetween: parseFloat(style.getPropertyValue('--gap')),
  };
}

/** Starts Swiper on a pre-rendered slider. */
export function mountSlides(frame: HTMLElement, { start, onChange, onFit }: Options): Slides {
  const slides = frame.querySelectorAll<HTMLElement>('.swiper-slide');
  const count = slides.length;
  let layout = readLayout(frame);
  let hasBeenVisible = false;

  const stepsAhead = (slide: HTMLElement, current: number): number =>
    (Number(slide.dataset.index) - current + count) % count;

  /** Fetches the pictures that one step in either direction will show. */
  function fetchNeighbours(current: number): void {
    if (!hasBeenVisible) return;
    for (const slide of slides) {
      const ahead = stepsAhead(slide, current);
      if (ahead > Math.ceil(layout.slidesPerView) && ahead < count - 1) continue;
      slide.dataset.wanted = '';
      slide.querySelector('img')?.setAttribute('loading', 'eager');
    }
  }

  function create(initialSlide: number): Swiper {
    const loop = count > Math.ceil(layout.slidesPerView);
    const handleChange = ({ realIndex }: Swiper): void => {
      for (const slide of slides) {
        slide.toggleAttribute('inert', loop && stepsAhead(slide, realIndex) >= layout.slidesPerView);
      }
      fetchNeighbours(realIndex);
      onChange(realIndex);
    };
    onFit(count <= layout.slidesPerView);
    return new Swiper(frame, {
      ...layout,
      initialSlide,
      loop,
      rewind: !loop,
      // An arrow also responds while the previous slide is still moving.
      loopPreventsSliding: false,
      speed: prefersReducedMotion() ? 0 : SLIDE_MS,
      on: { afterInit: handleChange, realIndexChange: handleChange },
    });
  }

  frame.scrollLeft = 0;
  // With Swiper the frame does not scroll, so it needs no tab stop.
  frame.removeAttribute('tabindex');
  let swiper = create(start);

  // A change in slides per view may turn the loop on or off, which takes a new Swiper instance.
  const resizeObserver = new ResizeObserver(() => {
    const next = readLayout(frame);
    if (next.slidesPerView === layout.slidesPerView && next.spaceBetween === layout.spaceBetween) return;
    const current = swiper.realIndex;
    swiper.destroy();
    layout = next;
    swiper = create(current);
  });
  resizeObserver.observe(frame);

  const visibilityObserver = new IntersectionObserver((entries) => {
    hasBeenVisible ||= entries.some((entry) => entry.isIntersecting);
    fetchNeighbours(swiper.realIndex);
  });
  visibilityObserver.observe(frame);

  return {
    goTo: (index) => swiper.slideToLoop(index),
    step: (direction) => (direction > 0 ? swiper.slideNext() : swiper.slidePrev()),
    destroy: () => {
      resizeObserver.disconnect();
      visibilityObserver.disconnect();
      swiper.destroy();
    },
  };
}
