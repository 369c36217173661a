// Reads a font file. This also runs in the browser, where the editor checks an upload.
import { create, type Font } from 'fontkit';

/** Its width in a font tells how wide that font is. */
export const SENTENCE = 'The quiet rooms look over the valley, and breakfast is served until ten.';

/** Upright, and of ordinary weight and width: what a browser takes for `font-weight: 400`. */
const REGULAR: Record<string, number> = { wght: 400, wdth: 100, ital: 0, slnt: 0 };

/** The value of each axis of a variable font at which it is regular. A static font has none. */
export function regularAxes({ variationAxes }: Font): Record<string, number> {
  const values = Object.entries(variationAxes).flatMap(([tag, axis]) =>
    axis ? [[tag, Math.min(axis.max, Math.max(axis.min, REGULAR[tag] ?? axis.default))]] : [],
  );
  return Object.fromEntries(values);
}

/** A variable font's default is often its thinnest weight, so this opens the regular one. */
export function openRegular(data: Uint8Array): Font {
  const font = create(data as Buffer) as Font;
  const axes = regularAxes(font);
  return Object.keys(axes).length > 0 ? font.getVariation(axes) : font;
}

/** A damaged font may open, and fail only when a text is laid out or a letter is drawn. */
export function isFont(data: Uint8Array): boolean {
  try {
    const font = openRegular(data);
    const codes = [...font.characterSet.slice(0, 100), ...font.characterSet.slice(-100)];
    const letters = codes.map((code) => font.glyphForCodePoint(code).path);
    const measures = [font.layout(SENTENCE).advanceWidth, font.ascent, font.descent];
    return letters.length > 0 && measures.every(Number.isFinite);
  } catch {
    return false;
  }
}
