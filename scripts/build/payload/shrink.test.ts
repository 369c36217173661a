import { formatRow, parseRows } from './rows';
import { shrinkPayload } from './shrink';

const TEXT = 'Breakfast is served until ten. '.repeat(4);
const PARAGRAPH = `<p>${TEXT}</p>`;
const IMPORT = { id: 'a', raw: 'I[7,[],"Form"]' };

const element = (type, children, props = {}) => ['$', type, null, { ...props, children }];
const leftOut = (type, number) => ['$', type, null, { dangerouslySetInnerHTML: { __static: number } }];

function shrink(html, root, ...otherRows) {
  const payload = [...otherRows, { id: '0', value: root }].map(formatRow).join('');
  const result = shrinkPayload({ html, payload });
  return { html: result.html, rows: parseRows(result.payload) };
}

test('content that the HTML has is left out, with the rows that only it used', () => {
  const paragraph = { id: '1', value: element('p', TEXT) };
  expect(shrink(`<div id="a">${PARAGRAPH}</div>`, element('div', '$L1'), paragraph)).toEqual({
    html: `<div id="a" data-static="0">${PARAGRAPH}</div>`,
    rows: [{ id: '0', value: leftOut('div', 0) }],
  });
});

test('a client component stays, and only the content inside and beside it is left out', () => {
  const html = `<div>${PARAGRAPH}<form><b>${TEXT}</b></form></div>`;
  const root = element('div', [element('p', TEXT), element('$La', element('b', TEXT))]);
  expect(shrink(html, root, IMPORT).rows).toEqual([
    IMPORT,
    { id: '0', value: element('div', [leftOut('p', 0), element('$La', leftOut('b', 1))]) },
  ]);
});

test.each([
  ['is short', '<p>Sauna</p>', element('p', 'Sauna')],
  ['the HTML does not have', '<p>Closed</p>', element('p', TEXT)],
  ['the HTML has in another element', `<b>${TEXT}</b>`, element('p', TEXT)],
  ['the HTML has only for guests without scripts', `<noscript>${PARAGRAPH}</noscript>`, element('p', TEXT)],
  ['React manages', `<textarea>${TEXT}</textarea>`, element('textarea', TEXT)],
  ['another row refers to', PARAGRAPH, [element('p', TEXT), '$0:0:props:children']],
])('content that %s stays', (_name, html, root) => {
  expect(shrink(html, root)).toEqual({ html, rows: [{ id: '0', value: root }] });
});

test('a text with markup or a dollar sign is found as React escapes it', () => {
  const { rows } = shrink(`<p>$5 &lt;b&gt; &amp; ${TEXT}</p>`, element('p', `$$5 <b> & ${TEXT}`));
  expect(rows).toEqual([{ id: '0', value: leftOut('p', 0) }]);
});

test('hints for preloading are left out', () => {
  expect(shrink('', null, { id: '', raw: 'HL["/error.css","style"]' }).rows).toEqual([{ id: '0', value: null }]);
});
