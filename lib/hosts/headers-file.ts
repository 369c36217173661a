import { HASHED_FOLDERS, IMMUTABLE } from './caching';
import { SECURITY_HEADERS } from './security-headers';
import { VERSION_FILE, VERSION_FILE_HEADERS } from '../model/version-file';

/** `/*` sets no Cache-Control. Cloudflare and Netlify would append it to the value for the hashed folders. */
const HEADERS: Record<string, Record<string, string>> = {
  '/*': SECURITY_HEADERS,
  [`/${VERSION_FILE}`]: VERSION_FILE_HEADERS,
  ...Object.fromEntries(HASHED_FOLDERS.map((folder) => [`${folder}*`, { 'Cache-Control': IMMUTABLE }])),
};

/** The name of the header on a line. "! Name" is Cloudflare's syntax for removing a header. */
const getHeaderName = (line: string): string => line.replace(/^!\s*|\s*:.*/g, '').toLowerCase();

/**
 * `_headers`, for Cloudflare and Netlify. Cloudflare keeps only the last block of a path, so each path gets one
 * block. In it, a header from the hotel's own file replaces ours.
 */
export function headersFile(hotelHeaders: string): string {
  const blocks = new Map<string, string[]>(Object.keys(HEADERS).map((path) => [path, []]));
  let block: string[] = [];
  for (const line of hotelHeaders.split('\n').map((text) => text.trim())) {
    const startsBlock = /^(\/|https?:\/\/)/.test(line);
    if (startsBlock) {
      block = blocks.get(line) ?? [];
      blocks.set(line, block);
    } else if (line && !line.startsWith('#')) {
      block.push(line);
    }
  }
  return [...blocks]
    .map(([path, lines]) => {
      const ours = Object.entries(HEADERS[path] ?? {})
        .filter(([name]) => !lines.map(getHeaderName).includes(name.toLowerCase()))
        .map(([name, value]) => `${name}: ${value}`);
      return `${[path, ...ours, ...lines].join('\n  ')}\n`;
    })
    .join('\n');
}
