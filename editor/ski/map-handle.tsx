import { useRef, type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import type { Point } from '@/lib/ski/geometry';
import { toPoint } from './map-line';

/** In percent of the picture. */
const ARROW_KEYS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where on the map an event happened. Its target must be a child of the element that has the picture's size. */
export function pointAt({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = (currentTarget.parentElement as HTMLElement).getBoundingClientRect();
  return toPoint(((clientX - left) / width) * 100, ((clientY - top) / height) * 100);
}

export interface MapHandleProps {
  point: Point;
  label: string;
  className: string;
  /** Called while it is being dragged. */
  onDrag(to: Point): void;
  /** Called when it is dropped, and for each arrow key. */
  onMove(to: Point): void;
  children?: ReactNode;
}

/** A point or a sign that can be moved on the map. */
export function MapHandle({ point, label, className, onDrag, onMove, children }: MapHandleProps): ReactNode {
  const [x, y] = point;
  /** A finger seldom lands on the point itself, which must not jump to it. */
  const drag = useRef<{ offset: Point; hasMoved: boolean }>(undefined);

  function grab(event: PointerEvent): void {
    const [pointerX, pointerY] = pointAt(event);
    drag.current = { offset: [x - pointerX, y - pointerY], hasMoved: false };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function follow(event: PointerEvent): void {
    if (!drag.current) return;
    const [pointerX, pointerY] = pointAt(event);
    const [offsetX, offsetY] = drag.current.offset;
    drag.current.hasMoved = true;
    onDrag(toPoint(pointerX + offsetX, pointerY + offsetY));
  }

  function drop(): void {
    if (drag.current?.hasMoved) onMove(point);
    drag.current = undefined;
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const step = ARROW_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    onMove(toPoint(x + step[0], y + step[1]));
  }

  return (
    <button
      type="button"
      className={className}
      style={{ left: `${x}%`, top: `${y}%` }}
      aria-label={label}
      onPointerDown={grab}
      onPointerMove={follow}
      onLostPointerCapture={drop}
      onKeyDown={handleKeyDown}
    >
      {children}
    </button>
  );
}
