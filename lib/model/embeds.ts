import { rule, trimmedString, withScheme } from './fields';
import { isUrl } from './is-url';

/** A host becomes part of the page's security policy, so it has only the characters of a domain name. */
const HOST = /^([a-z\d-]+\.)+[a-z\d-]{2,}$/;
const FRAME_SOURCE = /<iframe\b[^>]*?\ssrc\s*=\s*["']([^"']+)["']/i;

/** Takes the URL out of a pasted embed code. */
function readPastedUrl(pasted: string): string {
  const source = FRAME_SOURCE.exec(pasted)?.[1]?.replaceAll('&amp;', '&');
  return withScheme((source ?? pasted).replace(/^\/\//, ''));
}

function isEmbeddable(text: string): boolean {
  if (!isUrl(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  return protocol === 'https:' && HOST.test(hostname) && !username && !password;
}

export const embedUrl = trimmedString.overwrite(readPastedUrl).refine(isEmbeddable, rule('embedUrl'));

export const hostName = trimmedString
  .overwrite((host) =>
    host
      .toLowerCase()
      .replace(/^https:\/\//, '')
      .replace(/\/.*/, ''),
  )
  .regex(HOST, rule('hostName'));
