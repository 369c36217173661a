import { listAt, valueAt } from '@/lib/model/values';
import type { Point } from '@/lib/ski/geometry';

/** A lift or a piste as it is drawn. */
export interface MapLine {
  points: Point[];
  /** Without it, the sign is halfway along the line. */
  sign?: Point;
  /** A piste's grade. A piste is curved, and a lift is straight. */
  grade?: string;
  isPiste: boolean;
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every((part) => typeof part === 'number');
}

/** Reads an item of the form, which may be invalid. */
export function readMapLine(item: unknown, list: unknown): MapLine {
  const sign = valueAt(item, ['sign']);
  return {
    points: listAt(item, ['line']).filter(isPoint),
    sign: isPoint(sign) ? sign : undefined,
    grade: valueAt(item, ['grade']) as string | undefined,
    isPiste: list === 'pistes',
  };
}

/** A point on the picture, to a tenth of a percent. */
export function toPoint(x: number, y: number): Point {
  const clamp = (percent: number): number => Math.round(Math.min(100, Math.max(0, percent)) * 10) / 10;
  return [clamp(x), clamp(y)];
}
