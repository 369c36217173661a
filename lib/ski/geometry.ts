/** In percent of the map, from the left and the top. */
export type Point = [number, number];

/** The margin beside the outermost lines, in percent of the map, so that their labels are not cut off. */
const CROP_MARGIN = 5;
/** A narrower crop would enlarge the picture until it blurs. */
const MIN_CROP_WIDTH = 60;

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function straightPath(points: Point[]): string {
  return `M${points.join(' ')}`;
}

/** A Catmull-Rom spline as an SVG path. It passes through every point, so a few points give a natural curve. */
export function curvedPath(points: Point[]): string {
  const controlPoint = (at: Point, from: Point, to: Point): Point => [
    round(at[0] + (to[0] - from[0]) / 6),
    round(at[1] + (to[1] - from[1]) / 6),
  ];
  return points
    .map((end, index) => {
      const start = points[index - 1];
      if (!start) return `M${end}`;
      return `C${controlPoint(start, points[index - 2] ?? start, end)} ${controlPoint(end, points[index + 1] ?? end, start)} ${end}`;
    })
    .join('');
}

/** The middle point of a line, or halfway between its middle two. */
export function midpoint(points: Point[]): Point {
  const centre = (points.length - 1) / 2;
  const [x1, y1] = points[Math.floor(centre)] ?? [0, 0];
  const [x2, y2] = points[Math.ceil(centre)] ?? [0, 0];
  return [round((x1 + x2) / 2), round((y1 + y2) / 2)];
}

/** The vertical strip of the map that contains all the points. Phones show only this strip, enlarged. */
export function cropAround(points: Point[]): { left: number; width: number } {
  const xs = points.map(([x]) => x);
  const min = Math.min(...xs);
  const max = Math.max(...xs);
  const width = Math.min(100, Math.max(MIN_CROP_WIDTH, max - min + 2 * CROP_MARGIN));
  return { left: round(Math.min(100 - width, Math.max(0, (min + max - width) / 2))), width: round(width) };
}
