/** The files in this folder have a hash of their content in their names. */
export const CHUNK_FOLDER = 'chunks';

/** No other page may frame the editor, and no search engine should list it. */
const SECURITY_HEADERS = {
  'X-Frame-Options': 'DENY',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
};

/** What `npm run edit` sends with every response. */
export const EDITOR_HEADERS = { ...SECURITY_HEADERS, 'Cache-Control': 'no-cache' };

function formatRule(pattern: string, headers: Record<string, string>): string {
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  return `${pattern}\n${lines.join('')}`;
}

/**
 * The `_headers` file of Cloudflare and Netlify. Both revalidate a file unless told otherwise, and both would join a
 * general Cache-Control header to the one for the chunks.
 */
export const HEADERS_FILE =
  formatRule('/*', SECURITY_HEADERS) +
  formatRule(`/${CHUNK_FOLDER}/*`, { 'Cache-Control': 'public, max-age=31536000, immutable' });
