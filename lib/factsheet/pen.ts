import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';
import { hasCharacter, type Typeface, type Typefaces } from '@/lib/theme/fonts';
import type { FontRole } from '@/lib/theme/pairs';
import { withBidi, type Direction } from './bidi';

export interface Style {
  role: FontRole | 'name';
  size: number;
  colour: string;
}

export interface Box {
  /** From the side on which lines begin. */
  start: number;
  width: number;
}

export interface Pen {
  left(box: Box): number;
  /** From left to right. */
  inOrder<T>(columns: T[]): T[];
  cell(text: string, style: Style): Cell;
  width(text: string, style: Style): number;
  height(text: string, style: Style, width: number): number;
  /** Returns where the text ends. */
  write(text: string, style: Style, box: Box, top: number, link?: string): number;
}

type Cell = PDFKit.Mixins.CellOptions & { text: string; font: { src: string; size: number } };

/** Hands PDFKit text in the hotel's fonts, mirroring the page for a right-to-left language. */
export async function penFor(pdf: PDFKit.PDFDocument, faces: Typefaces, direction: Direction): Promise<Pen> {
  for (const { family, source } of [...faces.heading, ...faces.body]) {
    // Unpacked, since PDFKit cannot embed every WOFF2.
    const whole = await subsetFont(source.data, '', { targetFormat: 'sfnt', keepAllGlyphs: true } as object);
    pdf.registerFont(family, withBidi(create(whole) as Font, direction) as unknown as Buffer);
  }
  // A table narrows each cell to these bounds and breaks its lines anew, which can cost the last one.
  const bounds = (text: string, x: number, y: number, options: PDFKit.Mixins.TextOptions): object => {
    return { x, y, width: options.width ?? 0, height: pdf.heightOfString(text, options) + 0.01 };
  };
  Object.assign(pdf, { boundsOfString: bounds });
  const stacks = { ...faces, name: faces.heading.toReversed() };
  const align = direction === 'rtl' ? 'right' : 'left';
  const left = ({ start, width }: Box): number => (direction === 'rtl' ? pdf.page.width - start - width : start);

  /** A table's cell. A PDF has no fallback from font to font, so it takes the one that lacks the fewest characters. */
  function cell(words: string, { role, size, colour }: Style): Cell {
    // Few fonts have the narrow spaces that Intl writes.
    const text = words.replace(/[\u2007\u2009\u202f]/g, '\u00a0');
    const lacks = (face: Typeface): number => [...text].filter((letter) => !hasCharacter(face, letter)).length;
    const { family, scale } = [...stacks[role], ...faces.body].reduce((a, b) => (lacks(b) < lacks(a) ? b : a));
    const font = { src: family, size: size * scale };
    // With `features`, PDFKit lays out whole lines, and not word by word.
    return {
      text,
      font,
      textColor: colour,
      align: { x: align },
      textOptions: { features: [], ellipsis: false },
    };
  }

  function take(words: string, style: Style): string {
    const { text, font } = cell(words, style);
    pdf.font(font.src, font.size).fillColor(style.colour);
    return text;
  }

  return {
    left,
    cell,
    inOrder: (columns) => (direction === 'rtl' ? columns.toReversed() : columns),
    width: (text, style) => pdf.widthOfString(take(text, style), { features: [] }),
    height: (text, style, width) => pdf.heightOfString(take(text, style), { width, features: [] }),
    write(text, style, box, top, link) {
      const options: PDFKit.Mixins.TextOptions = {
        width: box.width,
        height: pdf.page.height,
        align,
        link,
        features: [],
      };
      return pdf.text(take(text, style), left(box), top, options).y;
    },
  };
}
