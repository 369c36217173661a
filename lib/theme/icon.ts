import { existsSync } from 'node:fs';
import type { Theme } from '@/lib/model/content-types/theme';
import { brandFile, readSource } from './assets';
import { hasCharacter, getTypefaces } from './fonts';
import { buildPalette } from './palette';

/** The fallback if theme.json has no icon. It is served unchanged. */
export const PUBLIC_ICON = 'public/icon.svg';

export function usesPublicIcon({ icon }: Theme): boolean {
  return !icon && existsSync(PUBLIC_ICON);
}

/** An SVG of the name's first letter, in the hotel's heading font and colours. It is a path, so it needs no font. */
export function monogram(theme: Theme, name: string, language: string): string {
  const { dark } = buildPalette(theme);
  const letter = /[\p{L}\p{N}]/u.exec(name.normalize('NFC'))?.[0] ?? '·';
  const faces = getTypefaces(theme, language).heading;
  const face = faces.findLast((candidate) => hasCharacter(candidate, letter));
  const { path, bbox } = (face ?? faces[0]).font.glyphForCodePoint((face ? letter : '·').codePointAt(0) ?? 0);
  // The letter fills two thirds of the square.
  const side = Math.max(bbox.width, bbox.height) / 0.66;
  const x = (bbox.minX + bbox.maxX - side) / 2;
  const y = -(bbox.minY + bbox.maxY + side) / 2;
  // The stroke keeps hairlines visible in a browser's tab.
  const paint = `fill="${dark.accent}" stroke="${dark.accent}" stroke-width="${side / 64}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${side} ${side}"><rect x="${x}" y="${y}" width="${side}" height="${side}" fill="${dark.bgAlt}"/><path transform="scale(1 -1)" ${paint} d="${path.toSVG()}"/></svg>`;
}

/** The picture from which the browser's and the home screen's icons are made. */
export function iconPicture(theme: Theme, name: string, language: string): Buffer {
  if (theme.icon) return readSource(brandFile(theme.icon)).data;
  return usesPublicIcon(theme) ? readSource(PUBLIC_ICON).data : Buffer.from(monogram(theme, name, language));
}
