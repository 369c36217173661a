// Reads and writes `_redirects`, the format of Cloudflare and Netlify. The other hosts' rules are derived from it.
// There are no rules that correct letter case, because they would form a loop with Netlify's own redirects.

export interface Redirect {
  /** Percent-encoded. It may contain `:name` for one segment, and end in `*`, which `to` calls `:splat`. */
  from: string;
  to: string;
  status: number;
  /** Whether it also applies where a file has this URL. */
  force?: boolean;
}

/** A redirect line: a path, a path or URL to redirect to, and an optional status with "!" to force it. */
const RULE = /^(\/(?!\/)[^\s?#*]*\*?)\s+(\/(?![/\\])\S*|https?:\/\/\S+)(?:\s+(30[12378])(!)?)?$/;
export const PLACEHOLDER = /:([A-Za-z]\w*)|\*$/g;

const isPattern = (from: string): boolean => from.search(PLACEHOLDER) >= 0;

/** Encodes what a browser would, and leaves alone what is encoded already. */
export function encodeUrl(url: string): string {
  return encodeURI(url.toWellFormed()).replace(/%25([\da-f]{2})/gi, '%$1');
}

function linesWithoutComments(text: string): string[] {
  return text.split('\n').map((line) => line.replace(/(^|\s)#.*/s, '').trim());
}

/** Converts `from` to a regular expression for a raw request URL, in JavaScript or nginx, and names its groups. */
export function toPattern(from: string): { source: string; names: string[] } {
  const names: string[] = [];

  function convertToken(token: string, name?: string): string {
    if (name || token === '*') {
      names.push(name ?? 'splat');
      // Neither may start with a slash or a backslash, which could turn the target into another host's URL.
      return name ? '([^/?\\x5c]+)' : '(?![/\\x5c])([^?]*)';
    }
    // The digits of a percent escape match in either letter case.
    if (token.startsWith('%'))
      return token.replace(/[a-f]/gi, (digit) => `[${digit.toLowerCase()}${digit.toUpperCase()}]`);
    // A character class escapes a special character the same way in JavaScript and in nginx.
    return `[${token}]`;
  }

  const isRoot = from === '/';
  const path = isRoot ? from : from.replace(/\/$/, '');
  const source = path.replace(/:([A-Za-z]\w*)|\*$|%[\dA-Fa-f]{2}|[.$+()]/g, convertToken);
  return { source: `^${source}${isRoot ? '' : '/?'}(?:[?]|$)`, names };
}

/** A rule's target, with its placeholders filled in, and the request's query unless it has one of its own. */
export function resolveTarget({ from, to }: Redirect, group: (index: number) => string, query: string): string {
  const { names } = toPattern(from);
  const [, beforeHash = '', hash = ''] = /^([^#]*)(.*)$/.exec(to) ?? [];
  const fill = (text: string): string =>
    text.replace(/:([A-Za-z]\w*)/g, (token, name: string) =>
      names.includes(name) ? group(names.indexOf(name) + 1) : token,
    );
  return fill(beforeHash) + (beforeHash.includes('?') ? '' : query) + fill(hash);
}

/** The URL that a rule redirects a request to, or undefined if the rule does not match. */
export function followRedirects(rule: Redirect, url: string): string | undefined {
  const match = new RegExp(toPattern(rule.from).source).exec(url);
  return match ? resolveTarget(rule, (index) => match[index] ?? '', /\?.*/.exec(url)?.[0] ?? '') : undefined;
}

/** The plain redirects, and the numbers of the other lines: rewrites, conditions, and rules that would loop. */
export function parseRedirects(text: string): { rules: Redirect[]; otherLines: number[] } {
  const rules: Redirect[] = [];
  const otherLines: number[] = [];
  for (const [index, line] of linesWithoutComments(text).entries()) {
    const [, from, to = '', status = 301, force] = RULE.exec(line) ?? [];
    const rule = from && { from: encodeUrl(from), to: encodeUrl(to), status: Number(status), force: !!force };
    if (rule && !followRedirects(rule, rule.to.replace(/#.*/, ''))) rules.push(rule);
    else if (line) otherLines.push(index + 1);
  }
  return { rules, otherLines };
}

/** Without a status, Cloudflare would redirect with 302 and every other host with 301. */
function withStatus(line: string): string {
  const [, from, to, status] = RULE.exec(linesWithoutComments(line)[0] ?? '') ?? [];
  return from && !status ? `${from} ${to} 301` : line;
}

/**
 * Merges the site's rules into the hotel's own file. Plain rules go before the hotel's first pattern, because
 * Cloudflare reads only 100 rules from there on. The site's patterns come last.
 */
export function redirectsFile(own: string, rules: Redirect[]): string {
  const ownLines = own.trimEnd().split(/\r?\n/).map(withStatus);
  const ownSources = linesWithoutComments(own).map((line) => line.split(/\s/)[0] ?? '');
  const firstPattern = ownSources.findIndex(isPattern);
  const position = firstPattern < 0 ? ownLines.length : firstPattern;

  const newRules = rules.filter(({ from }) => !ownSources.includes(from));
  const format = ({ from, to, status, force }: Redirect): string => `${from} ${to} ${status}${force ? '!' : ''}`;
  const lines = [
    ...ownLines.slice(0, position),
    ...newRules.filter(({ from }) => !isPattern(from)).map(format),
    ...ownLines.slice(position),
    ...newRules.filter(({ from }) => isPattern(from)).map(format),
  ];
  return `${lines.join('\n').trim()}\n`;
}
