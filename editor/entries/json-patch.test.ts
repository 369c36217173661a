import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { patchJson } from './json-patch';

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
  return patchJson(SOURCE, value);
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
  );
  const property = fc.property(value, value, layouts, (before, after, layOut) => {
    const errors = [];
    expect(parse(patchJson(layOut({ before, both: before }), { both: after, after }), errors)).toEqual({
      both: after,
      after,
    });
    expect(errors).toEqual([]);
  });
  fc.assert(property, { seed: 15, numRuns: 2000 });
});
