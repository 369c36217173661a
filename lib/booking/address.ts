/** An address, which may be relative, as its path, its query without the "?", and its hash. */
export function splitUrl(url: string): { path: string; query: string; hash: string } {
  const [, path = '', query = '', hash = ''] = /^([^?#]*)\??([^#]*)(.*)$/.exec(url) ?? [];
  return { path, query, hash };
}

const nameOf = (pair: string): string => pair.split('=')[0] ?? '';

/**
 * Adds encoded queries to an address. A parameter replaces earlier ones of its name, and an empty one is left out.
 * Nothing is encoded afresh, since engines differ on whether a comma or a plus may be.
 */
export function withQueries(url: string, ...queries: (string | undefined)[]): string {
  const { path, query, hash } = splitUrl(url);
  let pairs = query ? query.split('&') : [];
  for (const added of queries) {
    const given = added?.split('&').filter((pair) => /=./.test(pair)) ?? [];
    const names = given.map(nameOf);
    pairs = [...pairs.filter((pair) => !names.includes(nameOf(pair))), ...given];
  }
  return pairs.length ? `${path}?${pairs.join('&')}${hash}` : url;
}

/** `name=value`, encoded, or nothing where either is missing. */
export function pair(name: string | undefined, value: string | undefined): string {
  return name && value ? new URLSearchParams([[name, value]]).toString().replaceAll('+', '%20') : '';
}
