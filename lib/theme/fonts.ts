import type { Font } from 'fontkit';
import type { Theme } from '@/lib/model/content-types/theme';
import type { Folders } from '@/lib/source/folders';
import { brandFile, readSource, type SourceFile } from './assets';
import { SENTENCE, openRegular } from './open-font';
import { FONT_PAIRS, type FontRole } from './pairs';

/** A whole font, from which the site's files, the factsheet and the icon are all made. */
export interface Typeface {
  /** Its name in CSS and in the PDF, such as `heading` or `body-ar`. */
  family: string;
  role: FontRole;
  source: SourceFile;
  /** At its regular weight, if it is a variable font. */
  font: Font;
  /** A wide font is set smaller, so that its lines break about where the layout expects. */
  scale: number;
}

/** The font stack of each role, in order of preference. */
export type Typefaces = Record<FontRole, [Typeface, ...Typeface[]]>;

/** The sentence's maximum width in em, and how far a font may shrink to get there. */
const FIT = { heading: { maxWidth: 28, minScale: 0.8 }, body: { maxWidth: 30, minScale: 0.9 } };

/** Every page needs the same fonts and widths, and parsing and shaping are slow. */
const openFonts = new WeakMap<SourceFile, Font>();
const textWidths = new WeakMap<Font, Map<string, number>>();

/** A text's width in em. */
export function measureText(font: Font, text: string): number {
  const widths = textWidths.get(font) ?? new Map<string, number>();
  const width = widths.get(text) ?? font.layout(text).advanceWidth / font.unitsPerEm;
  textWidths.set(font, widths.set(text, width));
  return width;
}

function typeface(role: FontRole, file: string, language?: string): Typeface {
  const source = readSource(file);
  const font = openFonts.get(source) ?? openRegular(source.data);
  openFonts.set(source, font);
  const { maxWidth, minScale } = FIT[role];
  // The width of its Latin letters says nothing of a font for another script.
  const scale = language ? 1 : Math.min(1, Math.max(minScale, maxWidth / measureText(font, SENTENCE)));
  return { family: language ? `${role}-${language}` : role, role, source, font, scale };
}

export function getTypefaces({ fonts }: Pick<Theme, 'fonts'>, language: string, folders?: Folders): Typefaces {
  const own = fonts.languages[language];
  function stack(role: FontRole): Typefaces[FontRole] {
    const common = typeface(role, fonts[role] ? brandFile(fonts[role], folders) : FONT_PAIRS[fonts.pair][role]);
    return own ? [typeface(role, brandFile(own[role] ?? own.body, folders), language), common] : [common];
  }
  return { heading: stack('heading'), body: stack('body') };
}

/** The shipped fonts, closest first, for where no system font can supply a letter that the hotel's fonts lack. */
export function fallbackTypefaces({ fonts }: Pick<Theme, 'fonts'>): Record<FontRole, Typeface[]> {
  const pairs = [FONT_PAIRS[fonts.pair], ...Object.values(FONT_PAIRS)];
  const body = [...new Set(pairs.map((pair) => pair.body))].map((file) => typeface('body', file));
  return { heading: [typeface('heading', FONT_PAIRS[fonts.pair].heading), ...body], body };
}

export function hasCharacter({ font }: Typeface, character: string): boolean {
  return font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}
