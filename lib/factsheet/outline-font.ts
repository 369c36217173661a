import type { Font, Glyph } from 'fontkit';
import type { Direction } from './bidi';
import { writeCff, type Outline } from './cff';

type Fonts = [Font, ...Font[]];

/** Spaces and joiners keep the font of the preceding letter, so that a phrase is shaped as a whole. */
const NEUTRAL = /^[\s\p{Cf}]/u;

function splitByFont(text: string, fonts: Fonts): { font: Font; text: string }[] {
  const runs: { font: Font; text: string }[] = [];
  // Each letter is kept together with its combining marks.
  for (const letter of text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) {
    const run = runs.at(-1);
    const candidates = run && NEUTRAL.test(letter) ? [run.font, ...fonts] : fonts;
    const codes = [...letter].map((character) => character.codePointAt(0) ?? 0);
    const font =
      candidates.find((candidate) => codes.every((code) => candidate.hasGlyphForCodePoint(code))) ??
      candidates.find((candidate) => candidate.hasGlyphForCodePoint(codes[0] ?? 0)) ??
      fonts[0];
    if (run?.font === font) run.text += letter;
    else runs.push({ font, text: letter });
  }
  return runs;
}

/**
 * A font for PDFKit that takes each letter from the first of several fonts that has it, as a browser does. It embeds
 * the outlines as a new CFF font, so it also works for CFF2 fonts, which a PDF cannot embed.
 */
export function outlineFont(name: string, fonts: Fonts): Font {
  const [first] = fonts;
  const outlines = new Map<string, () => Outline>();

  /** Records a glyph's outline, scales the glyph to the first font's units, and gives it an id unique across fonts. */
  function registerGlyph(font: Font, glyph: Glyph): object {
    const id = `${fonts.indexOf(font)}/${glyph.id}`;
    const toThousandths = 1000 / font.unitsPerEm;
    outlines.set(id, () => ({ path: glyph.path.scale(toThousandths), width: glyph.advanceWidth * toThousandths }));
    return {
      id,
      codePoints: glyph.codePoints,
      advanceWidth: (glyph.advanceWidth * first.unitsPerEm) / font.unitsPerEm,
    };
  }

  function layout(line: string, features: string[], script: null, language: null, direction: Direction): object {
    const runs = splitByFont(line, fonts).map(({ font, text }) => {
      const { glyphs, positions } = font.layout(text, features, script, language, direction);
      const scale = first.unitsPerEm / font.unitsPerEm;
      return {
        glyphs: glyphs.map((glyph) => registerGlyph(font, glyph)),
        positions: positions.map(({ xAdvance, yAdvance, xOffset, yOffset }) => ({
          xAdvance: xAdvance * scale,
          yAdvance: yAdvance * scale,
          xOffset: xOffset * scale,
          yOffset: yOffset * scale,
        })),
      };
    });
    if (direction === 'rtl') runs.reverse();
    return { glyphs: runs.flatMap((run) => run.glyphs), positions: runs.flatMap((run) => run.positions) };
  }

  function createSubset(): object {
    // Glyph 0 of every font must be .notdef, which is drawn for a missing character.
    registerGlyph(first, first.getGlyph(0));
    const usedIds = ['0/0'];
    return {
      cff: true,
      includeGlyph(id: string): number {
        if (!usedIds.includes(id)) usedIds.push(id);
        return usedIds.indexOf(id);
      },
      encode(): Buffer {
        const usedOutlines = usedIds.flatMap((id) => outlines.get(id)?.() ?? []);
        return writeCff(name, usedOutlines);
      },
    };
  }

  return Object.create(first, {
    postscriptName: { value: name },
    layout: { value: layout },
    createSubset: { value: createSubset },
  });
}
