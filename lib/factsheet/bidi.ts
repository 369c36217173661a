import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';

export type Direction = 'ltr' | 'rtl';

const bidi = bidiFactory();
const isRtl = (embeddingLevel: number): boolean => embeddingLevel % 2 === 1;

/** Splits a line into runs of one direction, ordered from left to right, with brackets mirrored where needed. */
export function visualRuns(line: string, base: Direction): { text: string; direction: Direction }[] {
  const embedding = bidi.getEmbeddingLevels(line, base);
  const mirrored = bidi.getMirroredCharactersMap(line, embedding.levels);
  const runs: { text: string; level: number }[] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const level = embedding.levels[index] ?? 0;
    const character = mirrored.get(index) ?? line.charAt(index);
    const run = runs.at(-1);
    if (run?.level !== level) runs.push({ text: character, level });
    else run.text = isRtl(level) ? character + run.text : run.text + character;
  }
  return runs.map(({ text, level }) => ({ text, direction: isRtl(level) ? 'rtl' : 'ltr' }));
}

/** Wraps a font so that it reorders lines of mixed direction, which neither PDFKit nor fontkit does. */
export function withBidi(font: Font, base: Direction): Font {
  function layout(line: string): object {
    const trimmed = line.trimEnd();
    // PDFKit aligns a line as if its trailing space were on the right.
    const runs = [...visualRuns(trimmed, base), { text: line.slice(trimmed.length), direction: 'ltr' }].map(
      ({ text, direction }) => font.layout(text.replace(/[\n\p{Bidi_Control}]/gu, ''), [], null, null, direction),
    );
    const positions = runs.flatMap((run) => run.positions);
    return {
      glyphs: runs.flatMap((run) => run.glyphs),
      positions,
      // PDFKit scales the positions before it reads this.
      get advanceWidth() {
        return positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
      },
    };
  }
  return Object.create(font, { layout: { value: layout } });
}
