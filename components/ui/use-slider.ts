import { useEffect, useRef, useState, type RefObject } from 'react';
import type { Slides } from './swiper';

/** Once the guest scrolls, Swiper loads when the slider is this close to the viewport, in time for the first swipe. */
const PRELOAD_MARGIN = '600px 0px';

interface SliderState extends Pick<Slides, 'goTo' | 'step'> {
  frame: RefObject<HTMLDivElement | null>;
  index: number;
  /** True while every slide is in view, so that the controls are not needed. */
  fits: boolean;
}

/** The distance from one slide to the next. Like `scrollLeft`, it is negative in right-to-left languages. */
function slideStride(frame: HTMLElement): number {
  const [first, second] = frame.querySelectorAll<HTMLElement>('.swiper-slide');
  return first && second ? second.offsetLeft - first.offsetLeft : 1;
}

/** Drives a slider by native scrolling until Swiper takes over, or permanently if Swiper fails to load. */
export function useSlider(count: number): SliderState {
  const frame = useRef<HTMLDivElement>(null);
  const slides = useRef<Slides>(undefined);
  const [index, setIndex] = useState(0);
  const [fits, setFits] = useState(false);

  useEffect(() => {
    const element = frame.current;
    if (!element || count < 2) return;
    const controller = new AbortController();
    const { signal } = controller;
    const scrolledIndex = (): number => Math.round(element.scrollLeft / slideStride(element));
    element.addEventListener('scroll', () => slides.current || setIndex(scrolledIndex()), { signal });

    let started = false;
    const start = async (entries: IntersectionObserverEntry[]): Promise<void> => {
      if (started || !entries.some((entry) => entry.isIntersecting)) return;
      started = true;
      const loaded = await import('./swiper').catch(() => undefined);
      // Yield to the browser, so that evaluating Swiper and starting it are not one long task.
      await new Promise((resolve) => setTimeout(resolve));
      if (!loaded || signal.aborted) return;
      slides.current = loaded.mountSlides(element, { start: scrolledIndex(), onChange: setIndex, onFit: setFits });
    };
    const inViewObserver = new IntersectionObserver(start);
    const nearObserver = new IntersectionObserver(start, { rootMargin: PRELOAD_MARGIN });
    inViewObserver.observe(element);
    addEventListener('scroll', () => nearObserver.observe(element), { once: true, signal });

    return () => {
      controller.abort();
      inViewObserver.disconnect();
      nearObserver.disconnect();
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
