import type { Palette } from '@/lib/theme/palette';
import type { Pen, Style } from './pen';
import type { Part, Sheet } from './sheet';

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89 };
export const MARGINS = { top: 44, left: 44, right: 44, bottom: 62 };
export const PICTURE = { width: 380, height: 280 };
const TEXT = { start: MARGINS.left, width: PAGE.width - 2 * MARGINS.left };
const FOOT = PAGE.height - MARGINS.bottom;
/** Titles stand in a column of their own, beside their tables. */
const TITLE = { ...TEXT, width: 104 };
const TABLE = { start: TEXT.start + 112, width: TEXT.width - 112 };
const GAP = 10;

/** Sets a sheet on white paper, from the top of the first page down. */
export function layOut(
  pdf: PDFKit.PDFDocument,
  pen: Pen,
  { light, dark }: Palette,
  sheet: Sheet,
  picture?: Buffer,
): void {
  const strong: Style = { role: 'body', size: 9, colour: light.text };
  const plain: Style = { ...strong, colour: light.muted };
  const heading: Style = { role: 'heading', size: 16, colour: light.text };
  const rule = (y: number): unknown => pdf.rect(TEXT.start, y, TEXT.width, 0.5).fill(light.accent);

  function masthead({ name, title, tagline }: Sheet): void {
    const box = picture ? { ...TEXT, width: PAGE.width - PICTURE.width - TEXT.start - 2 * GAP } : TEXT;
    const small: Style = { role: 'body', size: 10, colour: dark.accent };
    const large: Style = { role: 'name', size: 42, colour: dark.text };
    const fits = (): boolean =>
      pen.height(name, large, box.width) < 130 &&
      name.split(' ').every((word) => pen.width(`${word} `, large) < box.width);
    while (large.size > 12 && !fits()) large.size--;
    const taglineTop = PICTURE.height - 30 - pen.height(tagline, small, box.width);

    pdf.rect(0, 0, PAGE.width, PICTURE.height).fill(dark.bg);
    if (picture) pdf.image(picture, pen.left({ ...PICTURE, start: PAGE.width - PICTURE.width }), 0, PICTURE);
    pen.write(title, small, box, MARGINS.top);
    pen.write(name, large, box, taglineTop - 6 - pen.height(name, large, box.width));
    pen.write(tagline, small, box, taglineTop);
  }

  function opening({ lead, figures }: Sheet): number {
    const top = pen.write(lead, { ...heading, size: 15 }, TEXT, PICTURE.height + 22) + 12;
    const step = TEXT.width / figures.length;
    const ends = figures.map(([label, value], index) => {
      const box = { start: TEXT.start + index * step, width: step - 4 };
      return pen.write(
        label,
        plain,
        box,
        pen.write(value, { ...strong, size: 18, colour: light.accent }, box, top) - 2,
      );
    });
    return Math.max(top, ...ends);
  }

  /** PDFKit would cut off a row that is taller than a page. */
  function halved(row: string[], widths: number[]): string[][] {
    if (row.every((text, column) => pen.height(text, plain, (widths[column] ?? 0) - GAP) < FOOT - 2 * MARGINS.top))
      return [row];
    const words = row.map((text) => text.match(/\S{1,40}\s*/g) ?? []);
    const second = words.map((list) => list.splice(Math.ceil(list.length / 2)));
    return [words, second].flatMap((half) =>
      halved(
        half.map((list) => list.join('')),
        widths,
      ),
    );
  }

  function part(after: number, { title, rows, columns }: Part): number {
    const widths = columns.map((share) => share * TABLE.width);
    const height = rows.reduce(
      (sum, row) =>
        sum + 8 + Math.max(...row.map((text, column) => pen.height(text, plain, (widths[column] ?? 0) - GAP))),
      0,
    );
    // A short part stays whole; a long one starts wherever its first rows fit.
    const fits = after + 14 + Math.min(height, PAGE.height / 5) < FOOT;
    const top = fits ? after + 14 : pdf.addPage().y;
    const firstPage = pdf.page;
    rule(top);
    const titleEnd = pen.write(title, heading, TITLE, top + 5);
    const [before = 0, behind = 0] = pen.inOrder([0, GAP]);
    const data = rows
      .flatMap((row) => halved(row, widths))
      .map((row, index) =>
        row.map((text, column) => ({
          ...pen.cell(text, column === 0 ? strong : plain),
          border: { top: index === 0 ? 0 : 0.5, right: 0, bottom: 0, left: 0 },
          borderColor: light.rule,
          padding: { top: 4, right: behind, bottom: 4, left: before },
        })),
      );
    const position = { x: pen.left(TABLE), y: top };
    pdf.table({
      position,
      columnStyles: pen.inOrder(widths),
      data: data.map(pen.inOrder),
    });
    return pdf.page === firstPage ? Math.max(pdf.y, titleEnd) : pdf.y;
  }

  /** How to reach the hotel stands on every page, since pages get parted. */
  function footer({ name, address, links }: Sheet, folio: string): void {
    const line = (text: string, style: Style, start: number, href?: string): number => {
      const width = pen.width(text, style) + 1;
      // A phone number reads from left to right in every language.
      pen.write(`\u202a${text}\u202c`, style, { start, width }, FOOT + 12, href);
      return start + width + 2 * GAP;
    };
    rule(FOOT + 6);
    links.reduce((start, { text, href }) => line(text, strong, start, href), TEXT.start);
    line(folio, plain, TEXT.start + TEXT.width - pen.width(folio, plain));
    pen.write(`${name}, ${address}`, plain, TEXT, FOOT + 25);
  }

  masthead(sheet);
  sheet.parts.reduce(part, opening(sheet));
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    footer(sheet, `${page + 1} / ${count}`);
  }
}
