import type { Direction } from './bidi';
import type { ChooseFont, TextRole } from './fonts';

export interface Style {
  role: TextRole;
  size: number;
  colour: string;
}

export interface Box {
  /** The distance from the left edge of the page, or from the right edge in a right-to-left language. */
  start: number;
  width: number;
}

export interface PdfWriter {
  left(box: Box): number;
  /** Puts columns in their visual order, from left to right. */
  inOrder<T>(columns: T[]): T[];
  cell(text: string, style: Style): Cell;
  width(text: string, style: Style): number;
  height(text: string, style: Style, width: number): number;
  /** Returns the y position below the text. */
  write(text: string, style: Style, box: Box, top: number, link?: string): number;
}

type Cell = PDFKit.Mixins.CellOptions & { text: string; font: { src: string; size: number } };

/** Writes text with PDFKit in the hotel's fonts, mirroring the page for a right-to-left language. */
export function createPdfWriter(pdf: PDFKit.PDFDocument, chooseFont: ChooseFont, direction: Direction): PdfWriter {
  // PDFKit shrinks a table cell to its text's bounds and wraps it again, which can lose the last line. These bounds
  // keep the cell's full width.
  const bounds = (text: string, x: number, y: number, options: PDFKit.Mixins.TextOptions): object => {
    return { x, y, width: options.width ?? 0, height: pdf.heightOfString(text, options) + 0.01 };
  };
  Object.assign(pdf, { boundsOfString: bounds });
  const align = direction === 'rtl' ? 'right' : 'left';
  const left = ({ start, width }: Box): number => (direction === 'rtl' ? pdf.page.width - start - width : start);

  function cell(original: string, { role, size, colour }: Style): Cell {
    const { text, family, scale } = chooseFont(original, role);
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

  /** Selects the font and colour, and returns the printable text. */
  function applyStyle(original: string, style: Style): string {
    const { text, font } = cell(original, style);
    pdf.font(font.src, font.size).fillColor(style.colour);
    return text;
  }

  return {
    left,
    cell,
    inOrder: (columns) => (direction === 'rtl' ? columns.toReversed() : columns),
    width: (text, style) => pdf.widthOfString(applyStyle(text, style), { features: [] }),
    height: (text, style, width) => pdf.heightOfString(applyStyle(text, style), { width, features: [] }),
    write(text, style, box, top, link) {
      const options: PDFKit.Mixins.TextOptions = {
        width: box.width,
        height: pdf.page.height,
        align,
        link,
        features: [],
      };
      return pdf.text(applyStyle(text, style), left(box), top, options).y;
    },
  };
}
