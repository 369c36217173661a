import type { Palette } from '@/lib/theme/palette';
import type { PdfWriter, Style } from './pdf-writer';
import type { FactsheetSection, Factsheet } from './factsheet';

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
export function drawFactsheet(
  pdf: PDFKit.PDFDocument,
  writer: PdfWriter,
  { light, dark }: Palette,
  sheet: Factsheet,
  picture?: Buffer,
): void {
  const strong: Style = { role: 'body', size: 9, colour: light.text };
  const plain: Style = { ...strong, colour: light.muted };
  const heading: Style = { role: 'heading', size: 16, colour: light.text };
  const drawRule = (y: number): unknown => pdf.rect(TEXT.start, y, TEXT.width, 0.5).fill(light.accent);

  function drawMasthead({ name, title, tagline }: Factsheet): void {
    const box = picture ? { ...TEXT, width: PAGE.width - PICTURE.width - TEXT.start - 2 * GAP } : TEXT;
    const small: Style = { role: 'body', size: 10, colour: dark.accent };
    const large: Style = { role: 'name', size: 42, colour: dark.text };
    const fits = (): boolean =>
      writer.height(name, large, box.width) < 130 &&
      name.split(' ').every((word) => writer.width(`${word} `, large) < box.width);
    // Shrink the hotel's name until it fits without breaking a word.
    while (large.size > 12 && !fits()) large.size--;
    const taglineTop = PICTURE.height - 30 - writer.height(tagline, small, box.width);

    pdf.rect(0, 0, PAGE.width, PICTURE.height).fill(dark.bg);
    if (picture) pdf.image(picture, writer.left({ ...PICTURE, start: PAGE.width - PICTURE.width }), 0, PICTURE);
    writer.write(title, small, box, MARGINS.top);
    writer.write(name, large, box, taglineTop - 6 - writer.height(name, large, box.width));
    writer.write(tagline, small, box, taglineTop);
  }

  /** Draws the lead and the key figures, and returns the y position below them. */
  function drawIntroduction({ lead, figures }: Factsheet): number {
    const top = writer.write(lead, { ...heading, size: 15 }, TEXT, PICTURE.height + 22) + 12;
    const columnWidth = TEXT.width / figures.length;
    const bottoms = figures.map(([label, value], index) => {
      const box = { start: TEXT.start + index * columnWidth, width: columnWidth - 4 };
      const valueBottom = writer.write(value, { ...strong, size: 18, colour: light.accent }, box, top);
      return writer.write(label, plain, box, valueBottom - 2);
    });
    return Math.max(top, ...bottoms);
  }

  function rowHeight(row: string[], widths: number[]): number {
    return Math.max(...row.map((text, column) => writer.height(text, plain, (widths[column] ?? 0) - GAP)));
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
  function drawSection(after: number, { title, rows, columns }: FactsheetSection): number {
    const widths = columns.map((share) => share * TABLE.width);
    const height = rows.reduce((sum, row) => sum + 8 + rowHeight(row, widths), 0);
    // A short section is kept on one page. A long one starts wherever its first rows fit.
    const fits = after + 14 + Math.min(height, PAGE.height / 5) < FOOTER_TOP;
    const top = fits ? after + 14 : pdf.addPage().y;
    const firstPage = pdf.page;
    drawRule(top);
    const titleBottom = writer.write(title, heading, TITLE, top + 5);
    const [paddingLeft = 0, paddingRight = 0] = writer.inOrder([0, GAP]);
    const data = rows
      .flatMap((row) => splitTallRow(row, widths))
      .map((row, index) =>
        row.map((text, column) => ({
          ...writer.cell(text, column === 0 ? strong : plain),
          border: { top: index === 0 ? 0 : 0.5, right: 0, bottom: 0, left: 0 },
          borderColor: light.rule,
          padding: { top: 4, right: paddingRight, bottom: 4, left: paddingLeft },
        })),
      );
    const position = { x: writer.left(TABLE), y: top };
    pdf.table({ position, columnStyles: writer.inOrder(widths), data: data.map(writer.inOrder) });
    return pdf.page === firstPage ? Math.max(pdf.y, titleBottom) : pdf.y;
  }

  /** The contact details are on every page, since printed pages get separated. */
  function drawFooter({ name, address, links }: Factsheet, pageLabel: string): void {
    const drawItem = (text: string, style: Style, start: number, href?: string): number => {
      const width = writer.width(text, style) + 1;
      // The embedding marks keep a phone number left-to-right in every language.
      writer.write(`\u202a${text}\u202c`, style, { start, width }, FOOTER_TOP + 12, href);
      return start + width + 2 * GAP;
    };
    drawRule(FOOTER_TOP + 6);
    let nextStart = TEXT.start;
    for (const { text, href } of links) nextStart = drawItem(text, strong, nextStart, href);
    drawItem(pageLabel, plain, TEXT.start + TEXT.width - writer.width(pageLabel, plain));
    writer.write(`${name}, ${address}`, plain, TEXT, FOOTER_TOP + 25);
  }

  drawMasthead(sheet);
  let bottom = drawIntroduction(sheet);
  for (const section of sheet.sections) bottom = drawSection(bottom, section);
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    drawFooter(sheet, `${page + 1} / ${count}`);
  }
}
