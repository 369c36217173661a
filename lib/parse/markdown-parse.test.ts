import { parseMarkdown, type ParseContext } from './markdown-parse';
import { plainText, splitChapters, type Inline } from './markdown-tree';

const around: ParseContext = {
  file: 'content/blog/a/en.md',
  language: 'de',
  facts: { hotelName: '*Star* [Inn](javascript:x) <b>', hotelEmail: 'desk@inn.example', kidsClubFrom: undefined },
  siteLink: (target) => ({ '/contact': '/en/contact', '/pricing': null })[target],
  findPhoto: (src) => (/^spa\/pool|Şömine/.test(src) ? { src } : undefined),
};

/** The body starts on line 5. */
const parse = (body: string) => parseMarkdown(`# Title\n\nLead.\n\n${body}\n`, around);
const paragraph = (...children: unknown[]) => ({ kind: 'paragraph', children });

test('a text is a title, a lead and blocks', () => {
  expect(parse('## One\n\n3. **a**\n\n> b\n\n![](spa/pool)\n\n---\n\n| h |\n|---|\n| c |')).toEqual({
    title: 'Title',
    lead: ['Lead.'],
    links: [],
    diagnostics: [],
    warnings: [],
    blocks: [
      { kind: 'heading', level: 2, text: 'One' },
      { kind: 'list', start: 3, items: [[paragraph({ kind: 'strong', children: ['a'] })]] },
      { kind: 'quote', blocks: [paragraph('b')] },
      { kind: 'photo', photo: { src: 'spa/pool' } },
      { kind: 'rule' },
      { kind: 'table', head: [['h']], rows: [[['c']]] },
    ],
  });
});

test.each(['<script>alert(1)</script>', 'a <img src=x onerror=alert(1)> b', 'Fish & chips, 1 < 2, "so"'])(
  '%s stays text',
  (written) => expect(plainText(parse(written).blocks)).toBe(written),
);

test('a fact is filled in as text, never as Markdown', () => {
  expect(parse('At {hotelName}.').blocks).toEqual([paragraph(`At ${around.facts.hotelName}.`)]);
});

test.each([
  ['/contact', '/en/contact'],
  ['https://ski.example/a?b=1', 'https://ski.example/a?b=1'],
  ['mailto:{hotelEmail}', 'mailto:desk@inn.example'],
  ['tel:+900000', 'tel:+900000'],
])('a link to %s leads to %s', (written, href) => {
  expect(parse(`[a](${written})`).blocks).toEqual([paragraph({ kind: 'link', href, children: ['a'] })]);
});

test('a link to a page that is switched off becomes its words', () => {
  expect(parse('[prices](/pricing)')).toMatchObject({ blocks: [paragraph('prices')], diagnostics: [] });
});

test.each([
  'javascript:alert(1)',
  'JaVaScRiPt:alert(1)',
  'data:text/html,x',
  '//other.example',
  '/nowhere',
  'contact',
  'https://',
  'https://?a',
  'https://#',
  'https://...',
  'https://www',
  'http://localhost:3000/en',
  'https://https://a.example',
  'mailto:',
  'mailto:desk',
  'tel:+',
  '',
])('a link to %s is refused', (href) => {
  const { blocks, diagnostics } = parse(`[a](${href})`);
  expect(blocks).toEqual([paragraph('a')]);
  expect(diagnostics).toMatchObject([{ code: 'deadLink', file: around.file, line: 5, arguments: { href } }]);
});

test('every error is reported at once, each with its own line', () => {
  const { diagnostics } = parse('### Deep\n\nFine,\nbut {hotelNme}\nand {kidsClubFrom}.\n\n![](spa/none)\n\n# Again');
  expect(diagnostics.map(({ line, code }) => `${line}: ${code}`)).toEqual([
    '5: headingOrder',
    '8: unknownPlaceholder',
    '9: placeholderWithoutValue',
    '11: noPhoto',
    '13: headingOrder',
  ]);
});

test.each([
  ['', 'noTitle'],
  ['Only words.', 'noTitle'],
  ['# Title\n\n## Part', 'noLead'],
])('%j is incomplete', (source, code) => {
  expect(parseMarkdown(source, around).diagnostics).toMatchObject([{ line: 1, code }]);
});

test('a comment is not shown, and lines are counted from above it', () => {
  const source = '<!-- check it -->\n\n# Title\n\n{x}';
  expect(parseMarkdown(source, around)).toMatchObject({ title: 'Title', diagnostics: [{ line: 5 }] });
});

test('chapters start at main headings only', () => {
  const { opening, chapters } = splitChapters(parse('a\n\n## One\n\n### Sub\n\nb\n\n## Two').blocks);
  expect(plainText(opening)).toBe('a');
  expect(chapters.map(({ anchor, blocks }) => [anchor, plainText(blocks)])).toEqual([
    ['part-1', 'Sub\nb'],
    ['part-2', ''],
  ]);
});

test('backticks make code, in which a placeholder stays as written', () => {
  expect(parse('`{hotelName}`').blocks).toEqual([paragraph({ kind: 'code', children: ['{hotelName}'] })]);
});

describe('what people type is published as they meant it', () => {
  test.each([
    ['5&nbsp;km &amp; more, R&D, &copy', '5\u00a0km & more, R&D, &copy'],
    ['&lt;script&gt;', '<script>'],
    ['Open. <!-- ask the manager --> Daily.', 'Open.  Daily.'],
    ['a\n\n<!--\nask\n\nthe manager\n-->\n\nb', 'a\nb'],
    ['a\n\n<!-- never closed\n\nsecret', 'a'],
    ['24. Dezember\n31. Dezember', '24. Dezember 31. Dezember'],
    ['24. Dezember: Gala\n\n25. Dez: Brunch', '24. Dezember: Gala 25. Dez: Brunch'],
    ['1. Mai ist Ruhetag.', '1. Mai ist Ruhetag.'],
    ['1878. That winter', '1878. That winter'],
    ['2. kat\n5. kat', '2. kat 5. kat'],
    ['Gäst*innen und Kolleg*innen', 'Gäst*innen und Kolleg*innen'],
    ['*Liebe Gäst*innen* und **Kolleg*innen**', 'Liebe Gäst*innen und Kolleg*innen'],
    ['*Ani*de 2*3*4', 'Anide 2*3*4'],
    ['~5 km, in~10 minutes', '~5 km, in~10 minutes'],
    ['    An indented **line**', 'An indented line'],
  ])('%j', (written, shown) => {
    const { blocks, diagnostics } = parse(written);
    expect([plainText(blocks), diagnostics]).toEqual([shown, []]);
  });

  test('breaks, struck words and bullets', () => {
    expect(parse('a<br>~~b~~\n\n<br />\n\nWe offer:\n• c\n<!-- d -->\n•\te').blocks).toEqual([
      paragraph('a', { kind: 'break' }, { kind: 'struck', children: ['b'] }),
      paragraph('We offer:'),
      { kind: 'list', items: [[paragraph('c')], [paragraph('e')]] },
    ]);
  });

  test.each([
    ['https://ski.example/?a=1&amp;b=2&copy=3', 'https://ski.example/?a=1&b=2&copy=3'],
    ['https://ski.example/Preis Liste.pdf', 'https://ski.example/Preis%20Liste.pdf'],
    ['<https://ski.example/a b>', 'https://ski.example/a%20b'],
    ['www.ski.example', 'https://www.ski.example'],
    ['<tel:+90 (0474) 413 40 50>', 'tel:+904744134050'],
  ])('a link to %s', (written, href) => {
    expect(parse(`[a](${written})`).blocks).toEqual([paragraph({ kind: 'link', href, children: ['a'] })]);
  });

  test('a picture’s name may contain spaces', () => {
    expect(parse('![](Şömine (2).jpg)').blocks).toEqual([{ kind: 'photo', photo: { src: 'Şömine (2).jpg' } }]);
  });

  test('an empty heading is named, on its line in the file', () => {
    expect(parse('<!-- a\nb -->\nc <!-- d -->\n\n##').warnings).toMatchObject([{ code: 'emptyHeading', line: 9 }]);
  });
});

test('a bare address that leads nowhere stays text', () => {
  const { blocks, diagnostics } = parse('Open http://intranet there.');
  expect([plainText(blocks), diagnostics]).toEqual(['Open http://intranet there.', []]);
});

test('a link to a heading gives it an id, and one to no heading is warned of', () => {
  const { blocks, diagnostics, warnings } = parse(
    '[a](#kayıt-çıkış) [b](#Kayit-cikis) [c](#part-1)\n\n## Kayıt & Çıkış\n\n[d](#spa)',
  );
  expect(blocks[0].children.flatMap(({ href }) => href ?? [])).toEqual(['#kayıt-çıkış', '#kayıt-çıkış', '#part-1']);
  expect(splitChapters(blocks).chapters).toMatchObject([{ anchor: 'part-1', titleId: 'kayıt-çıkış' }]);
  expect([diagnostics, warnings]).toMatchObject([
    [],
    [{ code: 'unknownAnchor', line: 9, arguments: { href: '#spa' } }],
  ]);
});

describe('emphasis', () => {
  const tagged = (inlines: Inline[]): string =>
    inlines.map((part) => (typeof part === 'string' ? part : `<${part.kind}>${tagged(part.children)}</>`)).join('');

  test.each([
    ['**Breakfast: **until ten', '<strong>Breakfast: </>until ten'],
    ['**Breakfast:**until ten, **dinner: **at 7', '<strong>Breakfast:</>until ten, <strong>dinner: </>at 7'],
    ['At ** ten ** daily', 'At <strong> ten </> daily'],
    ['*Note: *closed', '<emphasis>Note: </>closed'],
    ['***Note:***closed', '<emphasis><strong>Note:</></>closed'],
    ['**注意：**早餐**很好**', '<strong>注意：</>早餐<strong>很好</>'],
    ['这是*很好*的房间', '这是<emphasis>很好</>的房间'],
    ['これは**「朝食」**です', 'これは<strong>「朝食」</>です'],
    ['😀 **[Menu](/contact): **here', '😀 <strong><link>Menu</>: </>here'],
    ['**a *b*** and **c**', '<strong>a <emphasis>b</></> and <strong>c</>'],
    ['*a **b** c*', '<emphasis>a <strong>b</> c</>'],
    ['**a `**` b**', '<strong>a <code>**</> b</>'],
  ])('%s', (written, shown) => {
    const { blocks, warnings } = parse(written);
    expect([tagged(blocks[0].children), warnings]).toEqual([shown, []]);
  });

  test.each([
    '4*-Hotel und 5*-Hotel',
    'Hotel **** and Spa ****',
    'Hotel *** and Spa ***',
    '*Per night. *Breakfast is extra.',
    'Lunch*, dinner*',
    'Lunch**, dinner**',
    '2 * 3 * 4',
  ])('%s keeps its stars', (written) => expect(plainText(parse(written).blocks)).toBe(written));

  test.each(['**Breakfast until ten', '__Breakfast: __until ten'])('%s is warned of', (written) => {
    expect(parse(written).warnings).toMatchObject([{ code: 'unpairedEmphasis', line: 5 }]);
  });
});
