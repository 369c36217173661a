import { COLUMNS, mosaic } from './mosaic';

const COUNTS = Array.from({ length: 61 }, (_, count) => count);

/** Places tiles as a CSS grid does, and returns how far down each column reaches. */
function place(tiles: { columns: number; rows: number }[], width: number): number[] {
  const depths: number[] = Array(width).fill(0);
  for (const { columns, rows } of tiles) {
    const top = Math.min(...depths);
    const left = depths.indexOf(top);
    expect(depths.slice(left, left + columns)).toEqual(Array(columns).fill(top));
    depths.fill(top + rows, left, left + columns);
  }
  return depths;
}

test('any number of pictures leaves no hole and ends flush, on wide screens and on phones', () => {
  for (const count of COUNTS) {
    const tiles = mosaic(count);
    const onPhone = tiles.map(({ whole }) => ({ columns: whole ? 2 : 1, rows: 1 }));
    expect(tiles).toHaveLength(count);
    expect(new Set(place(tiles, COLUMNS)).size).toBe(1);
    expect(new Set(place(onPhone, 2)).size).toBe(1);
  }
});
