import type { Grade } from '@/lib/model/grades';

/** The selection on the map: one grade, lift or piste, or nothing. Combined filters could leave the map empty. */
export interface MapSelection {
  grade?: Grade;
  lift?: string;
  piste?: string;
}

/** What a selection highlights: a piste or a grade's pistes with their lifts, or a lift with its pistes. */
export function getHighlighted<L extends { id: string; pistes: string[] }, P extends { id: string; grade: Grade }>(
  area: { lifts: L[]; pistes: P[] },
  { grade, lift, piste }: MapSelection,
): { lifts: L[]; pistes: P[] } {
  if (grade || piste) {
    const pistes = area.pistes.filter((entry) => entry.grade === grade || entry.id === piste);
    return { pistes, lifts: area.lifts.filter((entry) => pistes.some(({ id }) => entry.pistes.includes(id))) };
  }
  if (!lift) return area;
  const lifts = area.lifts.filter(({ id }) => id === lift);
  return { lifts, pistes: area.pistes.filter(({ id }) => lifts.some((entry) => entry.pistes.includes(id))) };
}
