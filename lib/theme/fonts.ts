import { create, type Font } from 'fontkit';
import type { Theme } from '@/lib/model/kinds/theme';
import type { Folders } from '@/lib/source/folders';
import { brandFile, readSource, type SourceFile } from './assets';
import { PAIRS, type FontRole } from './pairs';

/** A whole font, from which the site's files, the factsheet and the icon are all made. */
export interface Typeface {
  /** Its name in CSS and in the PDF, such as `heading` or `body-ar`. */
  family: string;
  role: FontRole;
  source: SourceFile;
  font: Font;
  /** Of an English sentence, in em. */
  width: number;
  /** A wide font is set smaller, so that its lines break about where the layout expects. */
  scale: number;
}

/** In the order in which each is asked for a character. */
export type Typefaces = Record<FontRole, [Typeface, ...Typeface[]]>;

const SENTENCE = 'The quiet rooms look over the valley, and breakfast is served until ten.';
/** The widest that the sentence may be, and how far a font may shrink to get there. */
const FIT = { heading: { width: 28, least: 0.8 }, body: { width: 30, least: 0.9 } };

const opened = new WeakMap<SourceFile, Pick<Typeface, 'font' | 'width'>>();

function open(source: SourceFile): Pick<Typeface, 'font' | 'width'> {
  const font = create(source.data) as Font;
  return { font, width: font.layout(SENTENCE).advanceWidth / font.unitsPerEm };
}

function typeface(role: FontRole, file: string, language?: string): Typeface {
  const source = readSource(file);
  const { font, width } = opened.get(source) ?? open(source);
  opened.set(source, { font, width });
  // The width of its Latin letters says nothing of a font for another script.
  const scale = language ? 1 : Math.min(1, Math.max(FIT[role].least, FIT[role].width / width));
  return { family: language ? `${role}-${language}` : role, role, source, font, width, scale };
}

export function typefacesOf({ fonts }: Pick<Theme, 'fonts'>, language: string, folders?: Folders): Typefaces {
  const own = fonts.languages[language];
  function stack(role: FontRole): Typefaces[FontRole] {
    const common = typeface(role, fonts[role] ? brandFile(fonts[role], folders) : PAIRS[fonts.pair][role]);
    return own ? [typeface(role, brandFile(own[role] ?? own.body, folders), language), common] : [common];
  }
  return { heading: stack('heading'), body: stack('body') };
}

export function hasCharacter({ font }: Typeface, character: string): boolean {
  return font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}
