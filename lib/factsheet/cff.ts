/** Writes outlines as a bare CFF font program, the form in which a PDF embeds them. See Adobe's notes 5176 and 5177. */
import type { Path } from 'fontkit';

/** In thousandths of an em. */
export interface Outline {
  path: Path;
  width: number;
}

const OPERATOR = { lineTo: 5, curveTo: 8, endChar: 14, moveTo: 21, shortInt: 28, longInt: 29 };
const KEY = { charset: [15], charStrings: [17], private: [18], ros: [12, 30], fdArray: [12, 36], fdSelect: [12, 37] };
const NOMINAL_WIDTH_KEY = [21];
/** The id of the first custom string. Lower ids are CFF's standard strings. */
const FIRST_STRING = 391;

const uint16 = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];
const uint32 = (value: number): number[] => [...uint16(value >> 16), ...uint16(value)];

/** Encodes a CFF INDEX: the item count, the size of an offset (4 bytes), the offsets and the items. */
function toIndex(items: Buffer[]): Buffer {
  if (items.length === 0) return Buffer.alloc(2);
  let offset = 1;
  const ends = items.flatMap(({ length }) => uint32((offset += length)));
  return Buffer.concat([Buffer.from([...uint16(items.length), 4, ...uint32(1), ...ends]), ...items]);
}

/** Every number takes five bytes, so the dictionary's length does not depend on the offsets in it. */
function toDict(...entries: [key: number[], ...values: number[]][]): Buffer {
  return Buffer.from(
    entries.flatMap(([key, ...values]) => [...values.flatMap((value) => [OPERATOR.longInt, ...uint32(value)]), ...key]),
  );
}

function encodeGlyph({ path, width }: Outline): Buffer {
  const bytes = [OPERATOR.shortInt, ...uint16(Math.round(width))];
  const position = [0, 0];
  /** CFF stores each point relative to the previous one. `points` alternates x and y. */
  function draw(operator: number, points: number[]): void {
    points.forEach((value, index) => {
      bytes.push(OPERATOR.shortInt, ...uint16(Math.round(value) - (position[index % 2] ?? 0)));
      position[index % 2] = Math.round(value);
    });
    bytes.push(operator);
  }
  for (const { command, args } of path.commands) {
    if (command === 'moveTo') draw(OPERATOR.moveTo, args);
    if (command === 'lineTo') draw(OPERATOR.lineTo, args);
    if (command === 'bezierCurveTo') draw(OPERATOR.curveTo, args);
    if (command === 'quadraticCurveTo') {
      // CFF has only cubic curves. Their control points are two thirds of the way from each end to the quadratic one.
      const end = args.slice(2);
      const controlPoint = (point: number[]): number[] =>
        point.map((value, axis) => (value + 2 * (args[axis] ?? 0)) / 3);
      draw(OPERATOR.curveTo, [...controlPoint(position), ...controlPoint(end), ...end]);
    }
  }
  return Buffer.from([...bytes, OPERATOR.endChar]);
}

/** An outline's index in the list is its glyph id. */
export function writeCff(name: string, outlines: Outline[]): Buffer {
  const count = outlines.length;
  // Both tables have a single range, since glyph ids are consecutive and all glyphs use one font dictionary.
  const charset = Buffer.from(count > 1 ? [2, ...uint16(1), ...uint16(count - 2)] : [0]);
  const fdSelect = Buffer.from([3, ...uint16(1), ...uint16(0), 0, ...uint16(count)]);
  const charStrings = toIndex(outlines.map(encodeGlyph));

  function encodeHeader(headerLength: number): Buffer {
    const top = toDict(
      [KEY.ros, FIRST_STRING, FIRST_STRING + 1, 0],
      [KEY.charset, headerLength],
      [KEY.fdSelect, headerLength + charset.length],
      [KEY.charStrings, headerLength + charset.length + fdSelect.length],
      [KEY.fdArray, headerLength + charset.length + fdSelect.length + charStrings.length],
    );
    const strings = toIndex([Buffer.from('Adobe'), Buffer.from('Identity')]);
    return Buffer.concat([
      Buffer.from([1, 0, 4, 4]),
      toIndex([Buffer.from(name)]),
      toIndex([top]),
      strings,
      toIndex([]),
    ]);
  }

  // The header contains offsets that depend on its own length, so it is first encoded only to be measured.
  const body = Buffer.concat([encodeHeader(encodeHeader(0).length), charset, fdSelect, charStrings]);
  // PDF readers require a private dictionary. This one only sets the nominal glyph width to zero.
  const privateDictionary = toDict([NOMINAL_WIDTH_KEY, 0]);
  const fdArray = (offset: number): Buffer => toIndex([toDict([KEY.private, privateDictionary.length, offset])]);
  return Buffer.concat([body, fdArray(body.length + fdArray(0).length), privateDictionary]);
}
