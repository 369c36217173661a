export const COLUMNS = 12;

/** A picture's place on a wide screen, in columns and in rows of half a column's width. */
type Span = [columns: number, rows: number];

export interface Tile {
  columns: number;
  rows: number;
  /** On a phone it takes the whole width, and not half of it. */
  whole: boolean;
}

/** Each block is a full rectangle. The gallery goes through them in turn. */
// prettier-ignore
const BLOCKS: Span[][] = [
  [[8, 10], [4, 5], [4, 5]],
  [[5, 8], [7, 8]],
  [[4, 9], [4, 9], [4, 9]],
  [[4, 5], [8, 10], [4, 5]],
  [[7, 8], [5, 8]],
  [[3, 6], [3, 6], [3, 6], [3, 6]],
];
const PANORAMA: Span[] = [[COLUMNS, 11]];

function spansFor(count: number): Span[] {
  const spans: Span[] = [];
  for (let turn = 0; spans.length < count; turn++) {
    const left = count - spans.length;
    const next = BLOCKS[turn % BLOCKS.length] ?? PANORAMA;
    spans.push(...(next.length <= left ? next : (BLOCKS.find((block) => block.length === left) ?? PANORAMA)));
  }
  return spans;
}

/** Lays out any number of pictures, in their order, so that the last row is full at every width. */
export function mosaic(count: number): Tile[] {
  return spansFor(count).map(([columns, rows], index) => ({
    columns,
    rows,
    // One whole, then a pair; a last picture that has no partner is whole too.
    whole: index % 3 === 0 || (index % 3 === 1 && index === count - 1),
  }));
}
