import { createHash } from 'node:crypto';

export const EMAILJS_ORIGIN = 'https://api.emailjs.com';

/** The origins of the outside services that are set up. */
export interface OutsideHosts {
  connect: string[];
  frames: string[];
  /** These may send scripts and counting pixels, and be reported to. */
  measuring?: string[];
}

const SCRIPT = /<script\b([^>]*)>([\s\S]*?)<\/script>/gi;
const NOT_INLINE_CODE = /\ssrc=|\stype="application\/(ld\+)?json"/i;
const CHARSET = /<meta charset="utf-8"\s*\/?>/i;

function inlineScriptHashes(html: string): string[] {
  const scripts = [...html.matchAll(SCRIPT)].filter(([, attributes = '']) => !NOT_INLINE_CODE.test(attributes));
  // A browser hashes the script after it has unified the line ends.
  const code = scripts.map(([, , text = '']) => text.replace(/\r\n?/g, '\n'));
  return [...new Set(code.filter(Boolean))].map(
    (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  );
}

/**
 * It has no `form-action`. Chrome and Safari hold every redirect after a form to that list, and booking engines pass
 * guests on to hosts that nobody can list beforehand: the guest would press "Book" and get nothing.
 */
function pagePolicy(html: string, { connect, frames, measuring = [] }: OutsideHosts): string {
  const directives = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...inlineScriptHashes(html), ...measuring],
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', ...measuring],
    'connect-src': ["'self'", ...connect, ...measuring],
    'frame-src': frames.length > 0 ? frames : ["'none'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

/** Next writes a page's data as a run of scripts. As one they need one hash, and hashes do not compress. */
function joinDataScripts(html: string): string {
  return html.replaceAll('])</script><script>self.__next_f.push(', ']);self.__next_f.push(');
}

/** Puts a page's policy before its first script, but after the charset, which must lie in the first 1,024 bytes. */
export function withPolicy(exported: string, hosts: OutsideHosts): string {
  const html = joinDataScripts(exported);
  if (!CHARSET.test(html)) throw new Error('An exported page has no <meta charset> to put its policy after.');
  const meta = `<meta http-equiv="Content-Security-Policy" content="${pagePolicy(html, hosts)}"/>`;
  return html.replace(CHARSET, (charset) => charset + meta);
}
