// A PDF that was made from a phone's photo contains that JPEG unchanged, with the place where it was taken.

const EMBEDDED_JPEG = /stream\r?\n\xff\xd8/g;
const JPEG = { app1: 0xe1, scan: 0xda };
/** EXIF's GPS tag in either byte order, or one of XMP's GPS properties. */
const HAS_LOCATION = /\x88\x25|\x25\x88|:GPS/;
const XMP_LOCATION = /<(\w+:GPS\w+)>[^<]*<\/\1>|\s\w+:GPS\w+=(["']).*?\2/g;

/** One character for each byte. TextDecoder cannot do this, because its "latin1" is Windows-1252. */
function toByteString(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let start = 0; start < bytes.length; start += 8192) {
    parts.push(String.fromCharCode(...bytes.subarray(start, start + 8192)));
  }
  return parts.join('');
}

/**
 * Blanks the location in a PDF's JPEG pictures and XMP metadata. A PDF refers to its parts by byte offset, so nothing
 * is moved. A file without a location stays as it is, and so keeps its signature. Compressed or encrypted metadata is
 * out of reach.
 */
export function stripPdf(pdf: Uint8Array): Uint8Array<ArrayBuffer> {
  const stripped = new Uint8Array(pdf);
  const text = toByteString(pdf);
  for (const match of text.matchAll(XMP_LOCATION)) stripped.fill(0x20, match.index, match.index + match[0].length);
  for (const match of text.matchAll(EMBEDDED_JPEG)) {
    let start = match.index + match[0].length;
    while (pdf[start] === 0xff && pdf[start + 1] !== JPEG.scan) {
      // A segment has two bytes for its type, and two for its length.
      const end = start + 2 + text.charCodeAt(start + 2) * 256 + text.charCodeAt(start + 3);
      if (pdf[start + 1] === JPEG.app1 && HAS_LOCATION.test(text.slice(start, end))) stripped.fill(0, start + 4, end);
      start = end;
    }
  }
  return stripped;
}
