import { createHash } from 'node:crypto';
import { parse, type HTMLElement } from 'node-html-parser';

export const EMAILJS_ORIGIN = 'https://api.emailjs.com';

/** The origins of the outside services that are set up. */
export interface OutsideHosts {
  connect: string[];
  frames: string[];
  /** The analytics services. Only the site's own analytics frame connects to them, so a page has to allow that frame. */
  analytics?: string[];
}

/** The allowed sources of each directive. An empty list allows nothing. */
type Policy = Record<string, string[]>;

const DATA_TYPES = ['application/json', 'application/ld+json', 'text/plain'];

function needsHash(script: HTMLElement): boolean {
  return !script.hasAttribute('src') && !DATA_TYPES.includes(script.getAttribute('type') ?? '');
}

function hashScript(script: HTMLElement): string {
  // A browser normalizes line endings before it hashes a script.
  const code = script.rawText.replace(/\r\n?/g, '\n');
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

function getScriptHashes(page: HTMLElement): string[] {
  return [...new Set(page.getElementsByTagName('script').filter(needsHash).map(hashScript))];
}

/** The policy has to precede the first script, but follow the charset, which must be in the first 1,024 bytes. */
function insertPolicy(page: HTMLElement, policy: Policy): void {
  const charset = page.querySelector('meta[charset]');
  if (!charset) throw new Error('An exported page has no <meta charset> to put its policy after.');
  const content = Object.entries(policy)
    .map(([directive, sources]) => `${directive} ${sources.length > 0 ? sources.join(' ') : "'none'"}`)
    .join('; ');
  charset.insertAdjacentHTML('afterend', `<meta http-equiv="Content-Security-Policy" content="${content}">`);
}

/** The origins that a page's embeds may load, as components/blocks/embed-block.tsx has listed them. */
function listEmbedOrigins(page: HTMLElement, attribute: string): string[] {
  const lists = page.querySelectorAll(`[${attribute}]`).map((element) => element.getAttribute(attribute) ?? '');
  return [...new Set(lists.flatMap((list) => list.split(' ')))];
}

/**
 * Adds a page's Content-Security-Policy. It has no `form-action`, because Chrome and Safari apply that to every redirect
 * after a form, and booking engines redirect to hosts that cannot be listed in advance.
 */
export function addPagePolicy(page: HTMLElement, { connect, frames, analytics = [] }: OutsideHosts): void {
  insertPolicy(page, {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...getScriptHashes(page)],
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', ...listEmbedOrigins(page, 'data-picture-origins')],
    'connect-src': ["'self'", ...connect],
    'frame-src': [
      ...(analytics.length > 0 ? ["'self'"] : []),
      ...frames,
      ...listEmbedOrigins(page, 'data-frame-origins'),
    ],
    'object-src': [],
    'base-uri': [],
  });
}

/** The analytics frame may reach these hosts and nothing else, not even the site itself. */
export function withFramePolicy(html: string, hosts: string[]): string {
  const frame = parse(html);
  insertPolicy(frame, {
    'default-src': [],
    'script-src': [...getScriptHashes(frame), ...hosts],
    'style-src': ["'unsafe-inline'"],
    'img-src': ['data:', ...hosts],
    'connect-src': hosts,
    'frame-src': hosts,
    'base-uri': [],
  });
  return frame.toString();
}
