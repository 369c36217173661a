import { HASHED_FOLDERS, IMMUTABLE } from './caching';
import { SECURITY_HEADERS } from './security-headers';

/** Both hosts revalidate unless told otherwise. Saying so under `/*` would be joined to the hashed folders' value. */
const HEADERS: Record<string, Record<string, string>> = {
  '/*': SECURITY_HEADERS,
  ...Object.fromEntries(HASHED_FOLDERS.map((folder) => [`${folder}*`, { 'Cache-Control': IMMUTABLE }])),
};

/** "! Name" is how Cloudflare takes a header away. */
const nameOf = (line: string): string => line.replace(/^!\s*|\s*:.*/g, '').toLowerCase();

/**
 * `_headers`, for Cloudflare and Netlify. Cloudflare keeps only the last block of a path, so each path gets one, in
 * which the operator's own header takes the place of ours.
 */
export function headersFile(own: string): string {
  const blocks = new Map<string, string[]>(Object.keys(HEADERS).map((path) => [path, []]));
  let block: string[] = [];
  for (const line of own.split('\n').map((text) => text.trim())) {
    if (/^(\/|https?:\/\/)/.test(line)) blocks.set(line, (block = blocks.get(line) ?? []));
    else if (line && !line.startsWith('#')) block.push(line);
  }
  return [...blocks]
    .map(([path, lines]) => {
      const ours = Object.entries(HEADERS[path] ?? {})
        .filter(([name]) => !lines.map(nameOf).includes(name.toLowerCase()))
        .map(([name, value]) => `${name}: ${value}`);
      return `${[path, ...ours, ...lines].join('\n  ')}\n`;
    })
    .join('\n');
}
