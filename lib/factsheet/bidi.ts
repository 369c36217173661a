import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';

export type Direction = 'ltr' | 'rtl';

const bidi = bidiFactory();

/** The stretches of a line that each run one way, from left to right, with brackets turned where they must be. */
export function visualRuns(line: string, base: Direction): { text: string; direction: Direction }[] {
  const embedding = bidi.getEmbeddingLevels(line, base);
  const mirrored = bidi.getMirroredCharactersMap(line, embedding.levels);
  const runs: { text: string; level: number }[] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const [level = 0, unit] = [embedding.levels[index], mirrored.get(index) ?? line.charAt(index)];
    const run = runs.at(-1);
    if (run?.level !== level) runs.push({ text: unit, level });
    else run.text = level % 2 ? unit + run.text : run.text + unit;
  }
  return runs.map(({ text, level }) => ({ text, direction: level % 2 ? 'rtl' : 'ltr' }));
}

/** PDFKit breaks lines and fontkit joins letters, but neither orders a line that mixes directions. This font does. */
export function withBidi(font: Font, base: Direction): Font {
  function layout(line: string): object {
    const words = line.trimEnd();
    // PDFKit aligns a line as though its last space stood on the right.
    const runs = [...visualRuns(words, base), { text: line.slice(words.length), direction: 'ltr' }].map(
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
