import { setJsonText } from './edit-json';

test.each([
  ['{ "a": {"tr":"x",  "de":"y"} } // note', '{ "a": {"tr":"x",  "de":"z"} } // note'],
  ['{ "a": { "tr": "x" }, "b": [1,2] }', '{ "a": { "tr": "x", "de": "z" }, "b": [1,2] }'],
  ['{"a": {\n\t"tr": "x" // note\n}}', '{"a": {\n\t"tr": "x", // note\n\t"de": "z"\n}}'],
  ['{"a": {\n    "tr": "x",\n}}', '{"a": {\n    "tr": "x",\n    "de": "z",\n}}'],
  ['{\n  "b": {"c":1}\n}\n', '{\n  "b": {"c":1},\n  "a": {\n    "de": "z"\n  }\n}\n'],
  ['{}\n', '{\n  "a": {\n    "de": "z"\n  }\n}\n'],
])('%j keeps its comments and layout', (before, after) => {
  expect(setJsonText(before, ['a', 'de'], 'z')).toBe(after);
});
