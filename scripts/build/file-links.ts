// Finds the files in public/ that a text links to. Paths are relative to public/, and normalized to NFC.
import { decodeHTML } from 'entities';
import { decodeUrlPart, parseWebUrl } from '@/lib/parse/urls';
import { isUrl } from '@/lib/model/is-url';

/** File types that can link to other files. */
export const LINKING_FILE = /\.(x?html?|css|[mc]?js|json|webmanifest|xml|rss|atom|svg)$|^_redirects$/i;
/** A relative URL in one of these is resolved against the page that loads it. */
const SCRIPT_OR_DATA = /\.([mc]?js|json)$/i;
/** Matches text between quotes, brackets or tags, which may contain spaces, and also every bare word. */
const URL_CANDIDATES = [
  /(?<=")[^"\n]+(?=")/g,
  /(?<=')[^'\n]+(?=')/g,
  /(?<=`)[^`\n]+(?=`)/g,
  /(?<=\()[^()\n]+(?=\))/g,
  /(?<=>|CDATA\[)[^<>]+?(?=<|\]\]>)/g,
  /[^\s"'`()<>,=]+/g,
];
/** Anything longer is embedded data or prose. */
const MAX_URL_LENGTH = 2000;
/** Matches the path after a host name, up to its last file extension, to exclude a sentence's punctuation. */
const PATH_IN_SENTENCE = /(?<=\p{L}\.[\p{L}\d-]+(?::\d+)?\/)[^\s<>"?#]*\.[a-z\d]+/giu;

/** Undoes the backslash escapes of JavaScript and JSON, or those of CSS. */
function unescapeText(text: string, file: string): string {
  const escape = /\.css$/i.test(file) ? /\\(?:([\da-f]{1,6}) ?|(.))/gi : /\\(?:u([\da-f]{4})|(.))/gi;
  return text.replace(escape, (_, hex: string | undefined, character: string) =>
    hex ? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)) : character,
  );
}

/** Returns every path that one of the hotel's own pages, style sheets, scripts or data files may link to. */
export function findLinks(file: string, text: string): string[] {
  const decodedTexts = [...new Set([text, decodeHTML(text), unescapeText(text, file)])];
  const candidates = new Set(
    decodedTexts.flatMap((decoded) => URL_CANDIDATES.flatMap((pattern) => decoded.match(pattern) ?? [])),
  );
  const basePaths = SCRIPT_OR_DATA.test(file) ? [file, ''] : [file];
  const bases = basePaths.map(
    (basePath) => `https://site.invalid/${basePath.split('/').map(encodeURIComponent).join('/')}`,
  );
  return bases.flatMap((base) =>
    [...candidates]
      .filter((link) => link.length <= MAX_URL_LENGTH && isUrl(link, base))
      .map((link) => decodeUrlPart(new URL(link, base).pathname).slice(1)),
  );
}

/** The paths of the full URLs in a text. Any host counts, because a hotel may have several domains. */
export function findUrlPaths(text: string): string[] {
  const whole = parseWebUrl(text)?.pathname.slice(1) ?? [];
  return [whole, text.match(PATH_IN_SENTENCE) ?? []].flat().map(decodeUrlPart);
}

/** Normalizes what varies when people type a path: letter case, accents, percent escapes and the type of slash. */
function normalizeLoosely(text: string): string {
  const decoded = text.trim().replace(/(%[\da-f]{2})+/gi, decodeUrlPart);
  const plain = decoded.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');
  return plain.replace(/[\\/]+/g, '/');
}

/** Returns the files that unvalidated texts mention, even in a spelling that no host would serve. */
export function findMentionedFiles(files: string[], texts: string[]): string[] {
  const looseTexts = [...new Set(texts)].map(normalizeLoosely);
  return files.filter((file) => {
    const loose = normalizeLoosely(file);
    const name = loose.replace(/.*\//, '');
    // Without a folder or a slash before it, a name in a sentence is only a word.
    const root = `(https?:/[^/\\s]+/|[./]*public/|[./]*/)${loose === name ? '' : '?'}`;
    const escaped = loose.replace(/[$()*+.?[\]^{|}]/g, '\\$&');
    // The lookarounds reject a match that is only a piece of a longer path or file name.
    const mention = (): RegExp => new RegExp(`(?<![\\p{L}\\d/.-])${root}${escaped}(?![\\p{L}\\d/-]|\\.\\w)`, 'u');
    return (
      name.includes('.') && looseTexts.some((text) => text === name || (text.includes(loose) && mention().test(text)))
    );
  });
}
