'use client';

import { useEffect, type ReactNode } from 'react';

/**
 * Plays the scroll-reveal of each `data-reveal` element once, as it enters from below. Nothing is hidden beforehand,
 * so all content is visible in print, to search engines and when scripts fail.
 */
export function ScrollReveals(): ReactNode {
  useEffect(() => {
    const below = new Set<Element>();
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting, boundingClientRect } of entries) {
          // An element whose layout the browser has deferred has no height yet.
          if (!isIntersecting && (boundingClientRect.top > 0 || boundingClientRect.height === 0)) {
            below.add(target);
            continue;
          }
          observer.unobserve(target);
          if (below.has(target) && scrollY > 0) target.setAttribute('data-reveal', 'shown');
        }
      },
      { rootMargin: '0px 0px 24px' },
    );
    document.querySelectorAll('[data-reveal]').forEach((element) => observer.observe(element));
    return () => observer.disconnect();
  }, []);
  return null;
}
