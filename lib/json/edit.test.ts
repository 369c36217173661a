import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { addJsonComment, listJsonComments, setJsonValue, updateJson } from './edit';

const SOURCE = `// The menu.
{
\t"open": true, // Not in May.
\t/* Cheapest first. */
\t"dishes": [
\t\t// Today's.
\t\t{ "id": "soup", "price": 1.50, "tags": ["hot", "vegan"] },
\t\t{ "id": "pie", "price": 3 }, // Ask the chef.
\t],
}
`;

const edited = (change) => {
  const value = parse(SOURCE, [], { allowTrailingComma: true });
  change(value);
  return updateJson(SOURCE, value);
};

test.each([
  ['nothing', () => {}, '', ''],
  ['a value', (menu) => (menu.dishes[1].price = 3.5), '"price": 3 }', '"price": 3.5 }'],
  ['a new key on a line', (menu) => (menu.dishes[1].hot = true), '"price": 3 }', '"price": 3, "hot": true }'],
  ['an item of a line', (menu) => menu.dishes[0].tags.shift(), '["hot", "vegan"]', '["vegan"]'],
  ['a deleted key', (menu) => delete menu.open, '\t"open": true, // Not in May.\n', ''],
  ['a new key', (menu) => (menu.note = { tr: 'Ç' }), '\t],\n', '\t],\n\t"note": {\n\t\t"tr": "Ç"\n\t},\n'],
])('changing %s keeps every other character', (_, change, from, to) => {
  expect(edited(change)).toBe(SOURCE.replace(from, to));
});

test('an item that moves takes its comments along', () => {
  expect(edited((menu) => menu.dishes.reverse())).toContain(
    `[\n\t\t{ "id": "pie", "price": 3 }, // Ask the chef.\n\t\t// Today's.\n\t\t{ "id": "soup", "price": 1.50,`,
  );
});

test('whatever is written into whatever text reads back as itself', () => {
  const key = fc.constantFrom('id', 'src', 'a.b', '// "x"');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.integer(),
      fc.string(),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const layouts = fc.constantFrom(
    (own) => JSON.stringify(own),
    (own) => JSON.stringify(own, null, 2),
    (own) => JSON.stringify(own, null, 2).replace(/$/gm, ' // a, b'),
    (own) => JSON.stringify(own, null, 1).replace(/,\n/g, ' /* , */\n,'),
    (own) =>
      JSON.stringify(own, null, 1)
        .replace(/([[{])\n/g, '$1')
        .replace(/,$/gm, ', // a\r'),
  );
  const property = fc.property(value, value, layouts, (before, after, format) => {
    const errors = [];
    expect(parse(updateJson(format({ before, both: before }), { both: after, after }), errors)).toEqual({
      both: after,
      after,
    });
    expect(errors).toEqual([]);
  });
  fc.assert(property, { seed: 15, numRuns: 2000 });
});

test.each([
  ['{ "a": {"tr":"x",  "de":"y"} } // note', '{ "a": {"tr":"x",  "de":"z"} } // note'],
  ['{ "a": { "tr": "x" }, "b": [1,2] }', '{ "a": { "tr": "x", "de": "z" }, "b": [1,2] }'],
  ['{"a": {\n\t"tr": "x" // note\n}}', '{"a": {\n\t"tr": "x", // note\n\t"de": "z"\n}}'],
  ['{"a": {\n    "tr": "x",\n}}', '{"a": {\n    "tr": "x",\n    "de": "z",\n}}'],
  ['{\n  "b": {"c":1}\n}\n', '{\n  "b": {"c":1},\n  "a": {\n    "de": "z"\n  }\n}\n'],
  ['\uFEFF{\r\n\t"b": 1 // note\r\n}\r\n', '\uFEFF{\r\n\t"b": 1, // note\r\n\t"a": {\r\n\t\t"de": "z"\r\n\t}\r\n}\r\n'],
  ['{ "b": 1, "404": 2, "a": { "de": "y" } }', '{ "b": 1, "404": 2, "a": { "de": "z" } }'],
  ['{\n  "a": { // note\n  }\n}', '{\n  "a": { // note\n    "de": "z"\n  }\n}'],
  ['{}\n', '{\n  "a": {\n    "de": "z"\n  }\n}\n'],
  ['// note', '// note\n{\n  "a": {\n    "de": "z"\n  }\n}\n'],
])('setting a value in %j keeps its comments and layout', (before, after) => {
  expect(setJsonValue(before, ['a', 'de'], 'z')).toBe(after);
});

test('a path can go through an array, and undefined removes a property', () => {
  expect(setJsonValue(SOURCE, ['dishes', 1, 'price'], undefined)).toBe(SOURCE.replace(', "price": 3 }', ' }'));
});

test('a text with a syntax error is not edited', () => {
  expect(() => setJsonValue('{ "a": 1 "b": 2 }', ['c'], 3)).toThrow('syntax error at offset 9');
});

test('comments can be carried over to another text', () => {
  const comments = listJsonComments(SOURCE);
  expect(comments.map(({ path }) => path)).toEqual([[], ['open'], ['dishes'], ['dishes', 0], ['dishes', 1]]);
  expect(comments.reduce(addJsonComment, updateJson('', { open: true, dishes: ['soup'] }))).toBe(`// The menu.
// Ask the chef.
{
  // Not in May.
  "open": true,
  /* Cheapest first. */
  "dishes": [
    // Today's.
    "soup"
  ]
}
`);
});
