import { isUrl } from '@/lib/model/is-url';

/** Decodes a path or fragment. One with a stray "%", such as "50% off.pdf", is left as it is. */
export function decodeUrlPart(part: string): string {
  try {
    return decodeURIComponent(part).normalize('NFC');
  } catch {
    return part.normalize('NFC');
  }
}

/** Parses an http or https URL with a full host name, and so rejects "https://" and "https://www". */
export function parseWebUrl(text: string): URL | undefined {
  if (!/^https?:\/\/(?!https?:|\/)/i.test(text) || !isUrl(text)) return undefined;
  const url = new URL(text);
  return /^[^.]+(\.[^.]+)+\.?$/.test(url.hostname) ? url : undefined;
}
