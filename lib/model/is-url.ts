/** Once Node 20 has optimised `URL.canParse`, that refuses every URL with a letter such as ü. */
export function isUrl(text: string, base?: string | URL): boolean {
  try {
    return Boolean(new URL(text, base));
  } catch {
    return false;
  }
}
