'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import styles from './read-more.module.css';
import { prefersReducedMotion } from './use-browser';

const COLLAPSED_LINES = 4;
const ANIMATION_MS = 300;

interface ReadMoreProps {
  /** What the text is about. It tells one toggle from another in a screen reader. */
  subject: string;
  className?: string;
  children: ReactNode;
}

/** Clips a text to four lines, with a toggle where that hides anything. Without scripts the text is whole. */
export function ReadMore({ subject, className, children }: ReadMoreProps): ReactNode {
  const t = useTranslations('ui');
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLDivElement>(null);
  /** The whole text's height, where that is more than the collapsed block shows. */
  const [fullHeight, setFullHeight] = useState<number>();
  const [expanded, setExpanded] = useState(false);
  const [moving, setMoving] = useState(false);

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
    if (moving) return;
    setMoving(true);
    setExpanded(!expanded);
    setTimeout(() => {
      setMoving(false);
      if (!expanded)
        root.current?.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion() ? 'auto' : 'smooth' });
    }, ANIMATION_MS);
  }

  return (
    <div ref={root} className={className}>
      <div
        id={id}
        className={clsx(styles.window, fullHeight && !expanded && styles.faded)}
        style={expanded ? { maxHeight: fullHeight } : undefined}
      >
        <div ref={text}>{children}</div>
      </div>
      {fullHeight && (
        // aria-disabled, since a disabled button would drop the keyboard's focus.
        <button
          type="button"
          className="link no-print"
          aria-expanded={expanded}
          aria-controls={id}
          aria-disabled={moving}
          onClick={toggle}
        >
          <span>{t(expanded ? 'readLess' : 'readMore')}</span>
          <span className="visually-hidden">{`: ${subject}`}</span>
        </button>
      )}
    </div>
  );
}
