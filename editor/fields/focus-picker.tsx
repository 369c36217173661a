import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { t } from '../language';
import { Thumbnail } from '../media/thumbnail';

/** A focal point as content files store it, in percent from the left and from the top. */
type Point = [x: number, y: number];

const ARROW_KEYS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -5, y: 0 },
  ArrowRight: { x: 5, y: 0 },
  ArrowUp: { x: 0, y: -5 },
  ArrowDown: { x: 0, y: 5 },
};

const clampPercent = (percent: number): number => Math.round(Math.min(100, Math.max(0, percent)));

interface FocusPickerProps {
  src: string;
  focus: Point;
  onChange(focus: Point): void;
}

export function FocusPicker({ src, focus: [x, y], onChange }: FocusPickerProps): ReactNode {
  function handleClick({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    // A click that comes from the keyboard has no position.
    if (detail === 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onChange([clampPercent(((clientX - left) / width) * 100), clampPercent(((clientY - top) / height) * 100)]);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const step = ARROW_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    onChange([clampPercent(x + step.x), clampPercent(y + step.y)]);
  }

  return (
    <div>
      <button
        type="button"
        className="ed-focus"
        aria-label={t('photo.focusPosition', { x: String(x), y: String(y) })}
        onClick={handleClick}
        onKeyDown={handleKeyDown}
      >
        <Thumbnail src={src} />
        <span className="ed-focus-point" style={{ left: `${x}%`, top: `${y}%` }} />
      </button>
      <p className="ed-hint">{t('photo.focusHint')}</p>
    </div>
  );
}
