import { useEffect, useRef, useState, type RefObject } from 'react';
import type { Slides } from './swiper';

/** Once the guest scrolls, Swiper is fetched this far ahead of the window, so that it is there for the first swipe. */
const APPROACH = '600px 0px';

interface SliderState {
  frame: RefObject<HTMLDivElement | null>;
  index: number;
  /** True while every slide is in view, and there is nothing to turn. */
  fits: boolean;
  goTo: (index: number) => void;
  step: (direction: 1 | -1) => void;
}

/** Negative from right to left, as `scrollLeft` then is. */
function slideStride(frame: HTMLElement): number {
  const [first, second] = frame.querySelectorAll<HTMLElement>('.swiper-slide');
  return first && second ? second.offsetLeft - first.offsetLeft : 1;
}

/** Drives a slider by native scrolling until Swiper takes over, and for good should Swiper fail to load. */
export function useSlider(count: number): SliderState {
  const frame = useRef<HTMLDivElement>(null);
  const slides = useRef<Slides>(undefined);
  const [index, setIndex] = useState(0);
  const [fits, setFits] = useState(false);

  useEffect(() => {
    const element = frame.current;
    if (!element || count < 2) return;
    const mounted = new AbortController();
    const scrolledIndex = (): number => Math.round(element.scrollLeft / slideStride(element));
    element.addEventListener('scroll', () => slides.current || setIndex(scrolledIndex()), { signal: mounted.signal });

    let started = false;
    const start = async (entries: IntersectionObserverEntry[]): Promise<void> => {
      if (started || !entries.some((entry) => entry.isIntersecting)) return;
      started = true;
      const loaded = await import('./swiper').catch(() => undefined);
      // Evaluating Swiper and starting it would be one long task.
      await new Promise((resolve) => setTimeout(resolve));
      if (!loaded || mounted.signal.aborted) return;
      slides.current = loaded.mountSlides(element, { start: scrolledIndex(), onChange: setIndex, onFit: setFits });
    };
    const [inView, near] = [new IntersectionObserver(start), new IntersectionObserver(start, { rootMargin: APPROACH })];
    inView.observe(element);
    addEventListener('scroll', () => near.observe(element), { once: true, signal: mounted.signal });

    return () => {
      mounted.abort();
      inView.disconnect();
      near.disconnect();
      slides.current?.destroy();
      slides.current = undefined;
    };
  }, [count]);

  function goTo(target: number): void {
    if (slides.current) slides.current.goTo(target);
    else frame.current?.scrollTo({ left: target * slideStride(frame.current) });
  }

  function step(direction: 1 | -1): void {
    const element = frame.current;
    if (slides.current) return slides.current.step(direction);
    const atEnd = element && Math.abs(element.scrollLeft) + element.clientWidth >= element.scrollWidth - 1;
    goTo(direction > 0 && atEnd ? 0 : (index + direction + count) % count);
  }

  return { frame, index, fits, goTo, step };
}
