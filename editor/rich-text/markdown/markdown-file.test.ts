/** @jest-environment jsdom */
import { getSchema } from '@tiptap/core';
import { DOMParser as HtmlParser } from '@tiptap/pm/model';
import fc from 'fast-check';
import { parseFrontMatter } from '@/lib/parse/front-matter';
import { parseMarkdown } from '@/lib/parse/markdown-parse';
import { inlineText } from '@/lib/parse/markdown-tree';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { cleanPastedHtml } from '../clean-paste';
import { parseLinkTarget } from '../link-target';
import { createExtensions } from '../schema';
import { createPhotoNode, insertPhoto } from '../shared-photos';
import { MarkdownFile } from './markdown-file';

const schema = getSchema(createExtensions(true));
const openText = (markdown, language = 'en') => new MarkdownFile(markdown, language, schema);
const toDocument = (content) => schema.nodeFromJSON({ type: 'doc', content });
const paragraph = (...content) => ({ type: 'paragraph', content });
const text = (value, ...marks) => ({ type: 'text', text: value, marks: marks.map((type) => ({ type })) });

function showOnSite(markdown, language = 'en') {
  const context = { file: '', language, facts: {}, siteLink: (path) => path, findPhoto: (src, alt) => ({ src, alt }) };
  return { ...parseMarkdown(markdown, context, 'Title'), diagnostics: [], warnings: [] };
}

const sampleTexts = [...readSnapshot().texts]
  .filter(([file]) => file.endsWith('.md'))
  .map(([file, source]) => [file, /(\w\w)\.md$/.exec(file)[1], parseFrontMatter(file, source).body.trim()]);

test.each(sampleTexts)(
  '%s is unchanged when saved as opened, and looks the same when written anew',
  (_, language, body) => {
    const file = openText(body, language);
    file.document.check();
    expect(file.write(file.document)).toBe(body);
    expect(showOnSite(openText('', language).write(file.document), language)).toEqual(showOnSite(body, language));
  },
);

test('an edit leaves the other blocks as they were typed, with their comments', () => {
  const source = 'Title\n=====\n\n<!-- Ask the lawyer. -->\n\n* one\n*   two\n\n\n\nA __bold__\nline.';
  const file = openText(source);
  const blocks = file.document.toJSON().content;
  expect(file.write(toDocument([...blocks, paragraph(text('New.'))]))).toBe(`${source}\n\nNew.`);
});

test('whatever is typed, with any emphasis, reaches the site as that text', () => {
  const characters = fc.constantFrom(...'ab1 *_`~[]()<>!#-+.&;\\|{}:@ü', 'www.', '1. ', '<!--', '&amp;', 'https://');
  const run = fc.tuple(fc.string({ unit: characters, minLength: 1, maxLength: 6 }), fc.subarray(['bold', 'italic']));
  const property = fc.property(fc.array(run, { minLength: 1, maxLength: 4 }), (runs) => {
    const typed = runs.map(([value]) => value).join('');
    fc.pre(typed.trim() !== '');
    const markdown = openText('').write(
      toDocument([paragraph(...runs.map(([value, marks]) => text(value, ...marks)))]),
    );
    const normalize = (value) => value.replace(/ +/g, ' ').trim();
    expect(normalize(inlineText(showOnSite(markdown).lead))).toBe(normalize(typed));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test.each([
  [
    'Google Docs',
    '<b style="font-weight:normal" id="docs-internal-guid-1"><h3><span>Spa</span></h3><p><span style="font-weight:700">Warm</span><span> water</span></p><br></b>',
    '## Spa\n\n**Warm** water',
  ],
  [
    'a web page',
    '<div><script>x()</script><p style="color:red">See <a href="https://a.example/" onclick="x()">this</a> and <a href="javascript:x()">that</a>.<img src="a.png"></p></div>',
    'See [this](https://a.example/) and that.',
  ],
  [
    'a table with merged cells',
    '<table><tr><th colspan="2">Pass</th></tr><tr><td>Day</td><td><p>40</p><p>euros</p></td></tr></table>',
    '| Pass |  |\n| --- | --- |\n| Day | 40<br>euros |',
  ],
])('what is pasted from %s comes out clean', (_, html, markdown) => {
  const { body } = new DOMParser().parseFromString(cleanPastedHtml(html), 'text/html');
  expect(openText('').write(HtmlParser.fromSchema(schema).parse(body))).toBe(markdown);
});

test('a photo joins another language at the same place, once, and never before its first paragraph', () => {
  const photo = createPhotoNode('a.jpg', 'Gäst*innen');
  const withPhoto = insertPhoto('One.\n\nTwo.', 'de', photo, 0);
  expect(withPhoto).toBe('One.\n\n![Gäst\\*innen](a.jpg)\n\nTwo.');
  expect(insertPhoto(withPhoto, 'de', photo, 9)).toBe(withPhoto);
});

test.each([
  ['www.kars.example', 'https://www.kars.example'],
  ['stay@hotel.example', 'mailto:stay@hotel.example'],
  ['https://hotel.example/de/contact', '/contact'],
  ['javascript:alert(1)', undefined],
])('the link %s is stored as %s', (typed, target) => {
  expect(parseLinkTarget(typed, { siteUrl: 'https://hotel.example', languages: ['de'] })).toBe(target);
});
