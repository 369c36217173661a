import { localePath } from './urls';

/** The path of a former URL as the hotel spelled it, without a trailing slash. The hotel may give the full URL. */
export function getFormerPathAsWritten(written: string): string {
  const path = written.replace(/^https?:\/\/[^/]+/i, '').replace(/\/+$/, '');
  // A "%" that does not start an escape is a literal percent sign.
  return path.replace(/%(?![\da-f]{2})/gi, '%25');
}

/** The same path decoded, or undefined where its escapes are not UTF-8. */
export function formerPath(written: string): string | undefined {
  try {
    return decodeURIComponent(getFormerPathAsWritten(written)).normalize('NFC').replace(/\/+$/, '');
  } catch {
    return undefined;
  }
}

/** The rule that a former URL breaks, if no host could match it. */
export function findFormerUrlError(
  written: string,
): 'formerAddressEncoding' | 'formerAddressCharacters' | 'formerAddress' | undefined {
  const path = formerPath(written);
  if (path === undefined) return 'formerAddressEncoding';
  // Hosts match paths alone, and read ":" and "*" as patterns.
  if (/[?#:*\\]/.test(path)) return 'formerAddressCharacters';
  return /^(\/[^/\p{Cc}]+)+$/u.test(path) ? undefined : 'formerAddress';
}

/** The path that a former URL redirects to. A target without a language gets the first language. */
export function formerTarget(written: string, languages: readonly [string, ...string[]]): string {
  const path = written.replace(/^\/|\/$/g, '');
  return languages.includes(path.split('/')[0] ?? '') ? `/${path}` : localePath(languages[0], path);
}
