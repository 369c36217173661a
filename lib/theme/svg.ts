// SVG files are edited as Latin-1 text, which leaves the bytes of every ASCII-based encoding as they are.
import type { Region } from 'sharp';

/** The longer side, in pixels, at which an SVG is drawn, whatever units it was made in. */
const STANDARD_SIZE = 1024;
/** Captures the prolog (XML declaration, comments and doctype), and then the root element's start tag. */
const ROOT =
  /^((?:[^<]|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>)*)(<svg\s(?:"[^"]*"|'[^']*'|[^>"'])*>)/;
const SEPARATOR = /[\s,]+/;

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`, 's').exec(tag)?.[2];
}

/** Without a viewBox, the width and height in pixels define the same area. */
function getViewBox(root: string): number[] {
  const viewBox = attribute(root, 'viewBox');
  if (viewBox !== undefined) return viewBox.trim().split(SEPARATOR).map(Number);
  const size = ['width', 'height'].map((name) => Number(attribute(root, name)?.replace(/px$/, '')));
  return [0, 0, ...size];
}

/** Resizes an SVG to the standard size. Undefined for other formats, and for an SVG that stretches or clips its viewBox. */
export function toStandardSize(picture: Buffer): Buffer | undefined {
  const text = picture.toString('latin1');
  const isMarkup = /^(\xef\xbb\xbf)?\s*</.test(text);
  if (!isMarkup) return undefined;
  const [start, prolog, root] = ROOT.exec(text) ?? [];
  if (!start || !root || attribute(root, 'preserveAspectRatio')?.match(/none|slice/)) return undefined;
  const viewBox = getViewBox(root);
  const [, , width = 0, height = 0] = viewBox;
  if (!(width > 0 && height > 0)) return undefined;
  const pixels = (side: number): number => Math.ceil((side / Math.max(width, height)) * STANDARD_SIZE);
  const size = `width="${pixels(width)}" height="${pixels(height)}" viewBox="${viewBox.join(' ')}"`;
  const otherAttributes = root.slice('<svg'.length).replace(/\s(width|height|viewBox)\s*=\s*(["']).*?\2/gs, '');
  return Buffer.from(`${prolog}<svg ${size}${otherAttributes}${text.slice(start.length)}`, 'latin1');
}

/** Crops the result of `toStandardSize` by wrapping it. Changing its viewBox would move anything placed in percent. */
export function cropSvg(svg: Buffer, { left, top, width, height }: Region): Buffer {
  const frame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}">`;
  return Buffer.from(`${svg.toString('latin1').replace(ROOT, `$1${frame}$2`)}</svg>`, 'latin1');
}

/** The markup without comments and descriptions. Dropping zero bytes makes files saved as UTF-16 readable too. */
function getMarkup(svg: Uint8Array): string {
  return new TextDecoder()
    .decode(svg)
    .replaceAll('\0', '')
    .replace(/<!--[^]*?-->|<(metadata|title|desc)\b[^>]*(?<!\/)>[^]*?<\/\1>/g, '');
}

/** Checks the content, because a browser shows nothing for a renamed PNG, or for an SVG without its namespace. */
export function isSvg(picture: Uint8Array): boolean {
  // A PNG, JPEG or WebP may have an SVG in its metadata, such as the icon of its content credentials.
  const isRaster = /^(\x89PNG|\xff\xd8|RIFF)/.test(String.fromCharCode(...picture.subarray(0, 4)));
  return !isRaster && /<(\w+:)?svg\s[^>]*xmlns/.test(getMarkup(picture));
}

/** The external files that an SVG references. A browser loads none of them when the SVG is in an <img>. */
export function linkedFiles(svg: Uint8Array): string[] {
  const tags = getMarkup(svg).match(/<(\w+:)?(image|feImage|use)\s[^>]*>/g) ?? [];
  const links = tags.flatMap((tag) => attribute(tag, '(?:\\w+:)?href')?.trim() || []);
  return [...new Set(links.filter((link) => !/^(#|data:)/i.test(link)))];
}

/** The text that needs a font, because it was not converted to outlines. */
export function liveText(svg: Uint8Array): string {
  const elements = [...getMarkup(svg).matchAll(/<((?:\w+:)?(?:text|foreignObject))(?:\s[^>]*)?(?<!\/)>([^]*?)<\/\1>/g)];
  const text = elements.map(([, , content = '']) => content.replace(/<[^>]*>/g, '')).join(' ');
  return text.replace(/\s+/g, ' ').trim();
}

export function hasEmbeddedFont(svg: Uint8Array): boolean {
  return /@font-face[^}]*url\(\s*(["']|&quot;)?data:/.test(getMarkup(svg));
}

export function isAnimated(svg: Uint8Array): boolean {
  return /<(animate\w*|set)\s|@keyframes/.test(getMarkup(svg));
}
