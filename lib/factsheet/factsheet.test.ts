import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { scratchSite } from '@/e2e/support/scratch-site';
import { type Locale } from '@/i18n/locales';
import { getTranslator } from '@/lib/messages/translator';
import { themeContent } from '@/lib/model/content-types/theme';
import { getLanguages, getRooms } from '@/lib/source/content';
import { PAGE } from './layout';
import { writePdf } from './pdf';
import { getFactsheet, type Factsheet } from './factsheet';

afterEach(() => jest.restoreAllMocks());

/** Writes the PDF, and notes each line that is drawn and where it ends. */
async function typeset(sheet: Factsheet, locale: Locale = 'en', theme = themeContent.schema.parse({})) {
  const pieces: { text: string; right: number; y: number }[] = [];
  const internals = PDFDocument.prototype as unknown as { _fragment: (text: string, x: number, y: number) => void };
  const draw = internals._fragment;
  const spy = jest.spyOn(internals, '_fragment').mockImplementation(function (this: PDFKit.PDFDocument, ...args) {
    const [text, x, y] = args;
    pieces.push({ text, right: x + this.widthOfString(text.trimEnd()), y });
    draw.apply(this, args);
  });
  const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const file = await writePdf(sheet, picture, locale, theme);
  spy.mockRestore();
  const text = pieces.map((piece) => piece.text).join('');
  return { file, pieces, text, pages: file.toString('latin1').match(/\/Type \/Page\n/g)?.length };
}

function streamsOf(file: Buffer): string[] {
  const streams = [...file.toString('latin1').matchAll(/FlateDecode\n>>\nstream\n([^]*?)\nendstream/g)];
  return streams.map(([, data = '']) => inflateSync(Buffer.from(data, 'latin1')).toString('latin1'));
}

/** The letters that a reader can copy: those in the fonts' maps back to Unicode. */
function copyableLetters(file: Buffer): string {
  return streamsOf(file)
    .filter((stream) => stream.includes('beginbfrange'))
    .flatMap((map) => [...map.matchAll(/\[(.*)\]/g)].flatMap(([, codes = '']) => codes.match(/[\da-f]{4}/g) ?? []))
    .map((code) => String.fromCharCode(parseInt(code, 16)))
    .join('');
}

const squeeze = (text: string) => text.replace(/[\s\u202a\u202c]/g, '');

test.each(getLanguages())('the %s factsheet prints every cell of every section', async (locale) => {
  const sheet = getFactsheet(locale);
  const { text } = await typeset(sheet, locale);
  const cells = [sheet.name, sheet.address, ...sheet.sections.flatMap(({ title, rows }) => [title, ...rows.flat()])];
  expect(sheet.sections[0]?.rows).toHaveLength(getRooms().length);
  expect(cells.filter((cell) => !squeeze(text).includes(squeeze(cell)))).toEqual([]);
});

test('Turkish, German and Russian letters are set in both fonts, and can be copied', async () => {
  const letters = 'ĞğİıŞşÇçÄßЁёЖщ';
  const { file, text } = await typeset({ ...getFactsheet('en'), lead: letters, address: letters });
  expect(text.split(letters).length).toBeGreaterThan(2);
  expect([...letters].filter((letter) => !copyableLetters(file).includes(letter))).toEqual([]);
  expect(file.toString('latin1')).not.toContain('Helvetica');
});

test('long lists, tall rows and long words flow over pages and stay on the paper', async () => {
  const rows = Array.from({ length: 90 }, (_, index) => [`Room${index}.`, 'w'.repeat(index)]);
  const tall = Array.from({ length: 150 }, (_, index) => `Line${index}.`);
  const sections = [{ title: 'Rooms', columns: [0.5, 0.5], rows: [...rows, ['Tall', tall.join('\n')]] }];
  const { pieces, text, pages } = await typeset({ ...getFactsheet('en'), sections });
  expect(pages).toBeGreaterThan(5);
  expect([...rows.map(([name = '']) => name), ...tall].filter((name) => !text.includes(name))).toEqual([]);
  expect(pieces.filter(({ right, y }) => right > PAGE.width - 40 || y > PAGE.height - 20)).toEqual([]);
});

test('sections without data are omitted', () => {
  const site = scratchSite();
  for (const name of ['ski', 'venues', 'events']) site.remove(`content/${name}.json`);
  const t = getTranslator('en');
  const { sections, figures } = getFactsheet('en');
  site.discard();
  expect(sections.map(({ title }) => title).filter((title) => title !== t('factsheet.house'))).toEqual([
    t('pages.rooms'),
  ]);
  expect(figures).toHaveLength(3);
});

test('the same content gives the same file', async () => {
  expect((await typeset(getFactsheet('tr'))).file.equals((await typeset(getFactsheet('tr'))).file)).toBe(true);
});

test('it takes the theme’s fonts and colours', async () => {
  const theme = themeContent.schema.parse({ brand: '#990033', fonts: { pair: 'classic' } });
  const { file } = await typeset(getFactsheet('en'), 'en', theme);
  expect(
    file
      .toString('latin1')
      .match(/(?<=FontName \/\w+\+)[\w-]+/g)
      ?.sort(),
  ).toEqual(['PTSans-Regular', 'PlayfairDisplay-Regular']);
  expect(streamsOf(file).join()).toContain('0.6 0 0.2 scn');
});

/** The font programs in a PDF. fontkit reads a bare CFF program only as a table of an OpenType file. */
function embeddedFonts(file: Buffer): Font[] {
  return streamsOf(file).flatMap((stream) => {
    const program = Buffer.from(stream, 'latin1');
    if (stream.includes('glyf')) return create(program) as Font;
    if (!stream.startsWith('\x01\0\x04')) return [];
    const directory = Buffer.from(`OTTO\0\x01${'\0'.repeat(6)}CFF ${'\0'.repeat(12)}`);
    directory.writeUInt32BE(directory.length, 20);
    directory.writeUInt32BE(program.length, 24);
    return create(Buffer.concat([directory, program])) as Font;
  });
}

describe('with a font of the hotel’s own', () => {
  const EMPTY = { name: '', title: '', tagline: '', address: '', figures: [], sections: [], links: [] };

  /** The font's only letter is an I, whose stem is a fifth of the weight wide. Its default weight is 100. */
  async function typesetLead(lead: string, extension: string) {
    const site = scratchSite();
    site.write(`content/brand/own.${extension}`, readFileSync(`e2e/fixtures/fonts/variable.${extension}`));
    const theme = themeContent.schema.parse({ fonts: { heading: `own.${extension}` } });
    return typeset({ ...EMPTY, lead }, 'en', theme).finally(site.discard);
  }

  test.each(['ttf', 'otf'])(
    'a variable %s font has the stems and the spacing of its regular weight',
    async (extension) => {
      const { file } = await typesetLead('I', extension);
      const { minX, maxX } = embeddedFonts(file)[0].getGlyph(1).path.bbox;
      expect([minX, maxX]).toEqual([50, 130]);
      expect(file.toString('latin1')).toMatch(/\+Stem-Regular\n[^]*\/W \[0 \[500 180\]\]/);
    },
  );

  test('letters that it lacks come from the shipped fonts, even when no single one has them all', async () => {
    const { file } = await typesetLead('IЖğλ₽', 'ttf');
    const font = embeddedFonts(file).find((embedded) => 'CFF ' in embedded);
    const heights = [1, 2, 3, 4, 5].map((glyph) => font.getGlyph(glyph).path.bbox.maxY);
    expect(heights.filter((height) => height < 600 || height > 800)).toEqual([]);
    expect(font.getGlyph(1).path.bbox.maxX).toBe(130);
    expect(copyableLetters(file)).toContain('IЖğλ₽');
  });

  test('a pictogram that no font has is not printed as an empty box', async () => {
    expect((await typesetLead('5★ Spa🌲', 'ttf')).text).toMatch(/^5\* Spa(?!🌲)/);
  });
});
