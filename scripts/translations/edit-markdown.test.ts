import { setFrontMatterText, setDocumentText } from './edit-markdown';

const file = (facts: string) => `---\n${facts}\ntags:   [a,b]\n---\n\nText\n`;

test.each([
  ['alt:\n  de: old # note', 'alt:\n  de: "a: b" # note'],
  ['alt:\n    tr: x # note', 'alt:\n    tr: x # note\n    de: "a: b"'],
  ['alt:\n  de: >-\n    old\n    lines', 'alt:\n  de: "a: b"'],
  ['alt:\n  tr: |\n    x\n', 'alt:\n  tr: |\n    x\n  de: "a: b"\n'],
  ['alt: { tr: x }', 'alt: { tr: x, de: "a: b" }'],
])('front matter %j changes in one place', (before, after) => {
  expect(setFrontMatterText(file(before), ['alt', 'de'], 'a: b')).toBe(file(after));
});

test('a title goes where the file has it, and the sample mark stays', () => {
  expect(setDocumentText(file('title: Old'), '# Piste #1\n\nText')).toBe(file('title: "Piste #1"'));
  const mark = '---\nsample: true # Check it.\n---\n\n';
  expect(setDocumentText(`${mark}# Old\n`, '# New\n\nText')).toBe(`${mark}# New\n\nText\n`);
});
