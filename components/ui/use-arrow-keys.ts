import { useEffect, type RefObject } from 'react';

const DIRECTIONS: Record<string, 1 | -1> = { ArrowLeft: -1, ArrowRight: 1 };

/** The left and right arrow keys move a slider that has the focus, or that is visible while no control has it. */
export function useArrowKeys(frame: RefObject<HTMLElement | null>, step?: (direction: 1 | -1) => void): void {
  useEffect(() => {
    const element = frame.current;
    if (!element || !step) return;
    const handleKey = (event: KeyboardEvent): void => {
      const direction = DIRECTIONS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const target = event.target as Element;
      const { top, bottom } = element.getBoundingClientRect();
      const isVisibleWithoutFocus = target.matches('body, main') && bottom > 0 && top < innerHeight;
      if (!isVisibleWithoutFocus && !element.parentElement?.contains(target)) return;
      event.preventDefault();
      step(document.dir === 'rtl' ? (-direction as 1 | -1) : direction);
    };
    document.addEventListener('keydown', handleKey);
    return () => document.removeEventListener('keydown', handleKey);
  }, [frame, step]);
}
