'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import styles from './read-more.module.css';
import { prefersReducedMotion } from './use-browser';

const COLLAPSED_LINES = 4;
const ANIMATION_MS = 300;

interface ReadMoreProps {
  /** What the text is about. Screen readers announce it, to distinguish the toggles. */
  topic: string;
  className?: string;
  children: ReactNode;
}

/** Clips a text to four lines, with a toggle if that hides anything. Without scripts, nothing is clipped. */
export function ReadMore({ topic, className, children }: ReadMoreProps): ReactNode {
  const t = useTranslations('ui');
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLDivElement>(null);
  /** The text's full height. It is undefined if the text fits without clipping. */
  const [fullHeight, setFullHeight] = useState<number>();
  const [expanded, setExpanded] = useState(false);
  const [isAnimating, setIsAnimating] = useState(false);

  useEffect(() => {
    const element = text.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const limit = COLLAPSED_LINES * parseFloat(getComputedStyle(element).lineHeight);
      setFullHeight(element.offsetHeight > limit + 1 ? element.offsetHeight : undefined);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  function toggle(): void {
    if (isAnimating) return;
    setIsAnimating(true);
    setExpanded(!expanded);
    setTimeout(() => {
      setIsAnimating(false);
      if (!expanded)
        root.current?.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion() ? 'auto' : 'smooth' });
    }, ANIMATION_MS);
  }

  return (
    <div ref={root} className={className}>
      <div
        id={id}
        className={clsx(styles.clip, fullHeight && !expanded && styles.faded)}
        style={expanded ? { maxHeight: fullHeight } : undefined}
      >
        <div ref={text}>{children}</div>
      </div>
      {fullHeight && (
        // It uses aria-disabled because a disabled button would lose the keyboard focus.
        <button
          type="button"
          className="link no-print"
          aria-expanded={expanded}
          aria-controls={id}
          aria-disabled={isAnimating}
          onClick={toggle}
        >
          <span>{t(expanded ? 'readLess' : 'readMore')}</span>
          <span className="visually-hidden">{`: ${topic}`}</span>
        </button>
      )}
    </div>
  );
}
