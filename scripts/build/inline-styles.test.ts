import { styleInliner } from './inline-styles';

const link = (name) => `<link rel="stylesheet" href="/${name}.css" data-precedence="next"/>`;
const page = (head, end = '') => `<head>${head}</head><body><p class="x1_card -y_b">$&</p>${end}</body>`;
const inlined = (css) =>
  /<style[^>]*>(.*)<\/style>/.exec(
    styleInliner((href) => (href === '/b.css' ? css : ''))(page(link('a') + link('b'))),
  )[1];

test('the sheets’ rules take their place, in order: the first whole and for good, the others until they are loaded', () => {
  const sheets = { '/a.css': '.x1_gone{top:0}', '/b.css': 'p:after{content:"$&"}' };
  expect(styleInliner((href) => sheets[href])(page(link('a') + link('b')))).toBe(
    page(
      '<link rel="stylesheet" href="/a.css" disabled=""/><style data-precedence="next">.x1_gone{top:0}p:after{content:"$&"}</style>',
      '<link rel="preload" as="style" href="/b.css"/>',
    ),
  );
});

test('a page is not painted before it is parsed to its end', () => {
  const html = styleInliner(() => '')(page(link('a'), '<main></main><span id="page-end" hidden></span>'));
  expect(html).toContain('<head><link rel="expect" href="#page-end" blocking="render"/>');
});

test.each([
  '.js .night{top:0}',
  '.x1_card .-y_b:hover{top:0}',
  '.x1_gone,.x1_card{top:0}',
  '.x1_card:not(.x1_gone){top:0}',
  ':is(.x1_gone,.x1_card) a[href$=".a_b"]{top:0}',
  '@keyframes x1_rise{0%{top:0}}',
  '@media print{@page{margin:0}.x1_card{top:0}}',
])('%s stays', (css) => expect(inlined(css)).toBe(css));

test.each(['.x1_gone{top:0}', '.x1_card>.x1_gone{top:0}', '@media print{@supports (top:0){.x1_gone{top:0}}}'])(
  '%s goes',
  (css) => expect(inlined(css)).toBe(''),
);
