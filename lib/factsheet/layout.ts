import type { Palette } from '@/lib/theme/palette';
import type { Pen, Style } from './pen';
import type { Part, Sheet } from './sheet';

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89 };
export const MARGINS = { top: 44, left: 44, right: 44, bottom: 62 };
export const PICTURE = { width: 380, height: 280 };
const TEXT = { start: MARGINS.left, width: PAGE.width - 2 * MARGINS.left };
const FOOTER_TOP = PAGE.height - MARGINS.bottom;
/** Section titles have their own column, beside the tables. */
const TITLE = { ...TEXT, width: 104 };
const TABLE = { start: TEXT.start + 112, width: TEXT.width - 112 };
const GAP = 10;

/** Draws the whole factsheet, adding pages as needed. */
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
  const drawRule = (y: number): unknown => pdf.rect(TEXT.start, y, TEXT.width, 0.5).fill(light.accent);

  function drawMasthead({ name, title, tagline }: Sheet): void {
    const box = picture ? { ...TEXT, width: PAGE.width - PICTURE.width - TEXT.start - 2 * GAP } : TEXT;
    const small: Style = { role: 'body', size: 10, colour: dark.accent };
    const large: Style = { role: 'name', size: 42, colour: dark.text };
    const fits = (): boolean =>
      pen.height(name, large, box.width) < 130 &&
      name.split(' ').every((word) => pen.width(`${word} `, large) < box.width);
    // Shrink the hotel's name until it fits without breaking a word.
    while (large.size > 12 && !fits()) large.size--;
    const taglineTop = PICTURE.height - 30 - pen.height(tagline, small, box.width);

    pdf.rect(0, 0, PAGE.width, PICTURE.height).fill(dark.bg);
    if (picture) pdf.image(picture, pen.left({ ...PICTURE, start: PAGE.width - PICTURE.width }), 0, PICTURE);
    pen.write(title, small, box, MARGINS.top);
    pen.write(name, large, box, taglineTop - 6 - pen.height(name, large, box.width));
    pen.write(tagline, small, box, taglineTop);
  }

  /** Draws the lead and the key figures, and returns the y position below them. */
  function drawIntroduction({ lead, figures }: Sheet): number {
    const top = pen.write(lead, { ...heading, size: 15 }, TEXT, PICTURE.height + 22) + 12;
    const columnWidth = TEXT.width / figures.length;
    const bottoms = figures.map(([label, value], index) => {
      const box = { start: TEXT.start + index * columnWidth, width: columnWidth - 4 };
      const valueBottom = pen.write(value, { ...strong, size: 18, colour: light.accent }, box, top);
      return pen.write(label, plain, box, valueBottom - 2);
    });
    return Math.max(top, ...bottoms);
  }

  function rowHeight(row: string[], widths: number[]): number {
    return Math.max(...row.map((text, column) => pen.height(text, plain, (widths[column] ?? 0) - GAP)));
  }

  /** PDFKit cuts off a row that is taller than a page, so such a row is halved until its pieces fit. */
  function splitTallRow(row: string[], widths: number[]): string[][] {
    if (rowHeight(row, widths) < FOOTER_TOP - 2 * MARGINS.top) return [row];
    const firstHalf: string[] = [];
    const secondHalf: string[] = [];
    for (const text of row) {
      // A word of more than 40 characters may be split too.
      const words = text.match(/\S{1,40}\s*/g) ?? [];
      const middle = Math.ceil(words.length / 2);
      firstHalf.push(words.slice(0, middle).join(''));
      secondHalf.push(words.slice(middle).join(''));
    }
    return [...splitTallRow(firstHalf, widths), ...splitTallRow(secondHalf, widths)];
  }

  /** Draws a section below the y position `after`, and returns the y position below it. */
  function drawSection(after: number, { title, rows, columns }: Part): number {
    const widths = columns.map((share) => share * TABLE.width);
    const height = rows.reduce((sum, row) => sum + 8 + rowHeight(row, widths), 0);
    // A short section is kept on one page. A long one starts wherever its first rows fit.
    const fits = after + 14 + Math.min(height, PAGE.height / 5) < FOOTER_TOP;
    const top = fits ? after + 14 : pdf.addPage().y;
    const firstPage = pdf.page;
    drawRule(top);
    const titleBottom = pen.write(title, heading, TITLE, top + 5);
    const [paddingLeft = 0, paddingRight = 0] = pen.inOrder([0, GAP]);
    const data = rows
      .flatMap((row) => splitTallRow(row, widths))
      .map((row, index) =>
        row.map((text, column) => ({
          ...pen.cell(text, column === 0 ? strong : plain),
          border: { top: index === 0 ? 0 : 0.5, right: 0, bottom: 0, left: 0 },
          borderColor: light.rule,
          padding: { top: 4, right: paddingRight, bottom: 4, left: paddingLeft },
        })),
      );
    const position = { x: pen.left(TABLE), y: top };
    pdf.table({ position, columnStyles: pen.inOrder(widths), data: data.map(pen.inOrder) });
    return pdf.page === firstPage ? Math.max(pdf.y, titleBottom) : pdf.y;
  }

  /** The contact details are on every page, since printed pages get separated. */
  function drawFooter({ name, address, links }: Sheet, pageLabel: string): void {
    const drawItem = (text: string, style: Style, start: number, href?: string): number => {
      const width = pen.width(text, style) + 1;
      // The embedding marks keep a phone number left-to-right in every language.
      pen.write(`\u202a${text}\u202c`, style, { start, width }, FOOTER_TOP + 12, href);
      return start + width + 2 * GAP;
    };
    drawRule(FOOTER_TOP + 6);
    let nextStart = TEXT.start;
    for (const { text, href } of links) nextStart = drawItem(text, strong, nextStart, href);
    drawItem(pageLabel, plain, TEXT.start + TEXT.width - pen.width(pageLabel, plain));
    pen.write(`${name}, ${address}`, plain, TEXT, FOOTER_TOP + 25);
  }

  drawMasthead(sheet);
  let bottom = drawIntroduction(sheet);
  for (const section of sheet.parts) bottom = drawSection(bottom, section);
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    drawFooter(sheet, `${page + 1} / ${count}`);
  }
}
