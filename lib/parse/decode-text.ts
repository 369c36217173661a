/** Text is UTF-8, unless a byte order mark says that it is UTF-16, as older versions of Notepad save it. */
function detectEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return 'utf-8';
}

/** Returns a file's text with its byte order mark, or undefined if decoding would lose some of its letters. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(detectEncoding(bytes), { ignoreBOM: true }).decode(bytes);
  return text.includes('\uFFFD') || text.includes('\0') ? undefined : text;
}
