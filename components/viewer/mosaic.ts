export const COLUMNS = 12;

/** A picture's size on a wide screen, in grid columns and rows. A row is half as high as a column is wide. */
type Span = [columns: number, rows: number];

export interface Tile {
  columns: number;
  rows: number;
  /** Whether it takes the full width on a phone, instead of half. */
  whole: boolean;
}

/** Each block of pictures fills a rectangle. The mosaic cycles through the blocks. */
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

function getSpans(count: number): Span[] {
  const spans: Span[] = [];
  for (let blockIndex = 0; spans.length < count; blockIndex++) {
    const remaining = count - spans.length;
    const next = BLOCKS[blockIndex % BLOCKS.length] ?? PANORAMA;
    if (next.length <= remaining) spans.push(...next);
    else spans.push(...(BLOCKS.find((block) => block.length === remaining) ?? PANORAMA));
  }
  return spans;
}

/** Lays out any number of pictures, in their order, so that the last row is full at every width. */
export function mosaic(count: number): Tile[] {
  return getSpans(count).map(([columns, rows], index) => ({
    columns,
    rows,
    // A full-width picture alternates with a pair. A last picture without a partner is also full-width.
    whole: index % 3 === 0 || (index % 3 === 1 && index === count - 1),
  }));
}
