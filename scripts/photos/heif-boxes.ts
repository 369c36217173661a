const SHORT_HEADER_BYTES = 8;
const LONG_HEADER_BYTES = 16;

/** HEIC and AVIF files are a sequence of boxes, each starting with its size and type. "mdat" contains the pixels. */
export function readBoxes(file: Buffer): { type: string; start: number; dataStart: number; end: number }[] {
  const boxes = [];
  for (let start = 0; start + LONG_HEADER_BYTES <= file.length;) {
    // A size of 1 means that a 64-bit size follows the type, and 0 means the rest of the file.
    const isLong = file.readUInt32BE(start) === 1;
    const size = isLong ? Number(file.readBigUInt64BE(start + 8)) : file.readUInt32BE(start);
    const end = size === 0 ? file.length : start + size;
    const dataStart = start + (isLong ? LONG_HEADER_BYTES : SHORT_HEADER_BYTES);
    boxes.push({ type: file.toString('latin1', start + 4, start + 8), start, dataStart, end });
    start = end;
  }
  return boxes;
}
