/** Splits a URL, which may be relative, into its path, its query without the "?", and its hash. */
export function splitUrl(url: string): { path: string; query: string; hash: string } {
  const [, path = '', query = '', hash = ''] = /^([^?#]*)\??([^#]*)(.*)$/.exec(url) ?? [];
  return { path, query, hash };
}

const parameterName = (pair: string): string => pair.split('=')[0] ?? '';
const hasValue = (pair: string): boolean => /=./.test(pair);

/**
 * Adds encoded queries to a URL. A parameter replaces earlier ones of the same name, and an empty one is left out.
 * URLSearchParams would encode everything again, and engines differ on whether a comma or a plus may be encoded.
 */
export function withQueries(url: string, ...queries: (string | undefined)[]): string {
  const { path, query, hash } = splitUrl(url);
  let pairs = query ? query.split('&') : [];
  for (const addedQuery of queries) {
    const added = addedQuery?.split('&').filter(hasValue) ?? [];
    const addedNames = added.map(parameterName);
    pairs = [...pairs.filter((pair) => !addedNames.includes(parameterName(pair))), ...added];
  }
  return pairs.length > 0 ? `${path}?${pairs.join('&')}${hash}` : url;
}

/** Adds encoded segments and a trailing slash to a URL's path. */
export function withPathSegments(url: string, ...segments: string[]): string {
  const { path } = splitUrl(url);
  return `${path.replace(/\/+$/, '')}/${segments.join('/')}/${url.slice(path.length)}`;
}

/** `name=value`, encoded, or an empty string where either is missing. */
export function encodeParameter(name: string | undefined, value: string | undefined): string {
  return name && value ? new URLSearchParams([[name, value]]).toString().replaceAll('+', '%20') : '';
}
