import { createHash } from 'node:crypto';
import released from './released-words.json' with { type: 'json' };

/** The start of the SHA-256 of "<file> <key> <text>", for each interface word that format 1 was released with. */
const RELEASED = new Set(released.join(' ').split(' '));

/**
 * Format 1 kept the interface words among the hotel's. Those that the hotel never changed are the product's, and leave
 * its files, so that it gets every later correction.
 */
export function isReleasedWord(file: string, key: string, text: unknown): boolean {
  return RELEASED.has(
    createHash('sha256')
      .update(`${file} ${key} ${String(text)}`)
      .digest('base64url')
      .slice(0, 7),
  );
}
