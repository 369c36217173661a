import fc from 'fast-check';
import * as z from 'zod';
import { scratchSite } from '@/e2e/support/scratch-site';
import { checkSnapshot } from '@/lib/check';
import { contentObject, price, text } from '@/lib/model/fields';
import { checkValue } from '@/lib/parse/validate';
import { parseJson } from '@/lib/parse/json-source';
import { diagnosticToString } from './errors';
import { formatForTerminal } from './format-for-terminal';
import { readSnapshot } from './read-snapshot';

const FILE = 'content/hotel.json';
const JSON_TEXT = '{\n  "name": "Çığ Şale, Größe, Ёлка"\n}\n';
const schema = contentObject({
  name: text,
  price: price.optional(),
  kind: z.enum(['restaurant', 'bar']).optional(),
  latitude: z.number().optional(),
});

let site: ReturnType<typeof scratchSite>;
beforeAll(() => {
  site = scratchSite();
});
afterAll(() => site.discard());

function saved(contents: string | Uint8Array) {
  site.write(FILE, contents);
  return readSnapshot();
}

function told(contents: string) {
  const { value, diagnostics, lineOf } = parseJson(FILE, contents);
  const all = [...diagnostics, ...(value === undefined ? [] : checkValue(FILE, value, schema).diagnostics)];
  return all.map((found) =>
    diagnosticToString(formatForTerminal({ ...found, line: found.line ?? lineOf(found.path) })),
  );
}

test.each([
  ['a byte-order mark', `\uFEFF${JSON_TEXT}`],
  ['CRLF', JSON_TEXT.replaceAll('\n', '\r\n')],
  ['decomposed letters', JSON_TEXT.normalize('NFD')],
  ['comments and a trailing comma', `// ours\n${JSON_TEXT.replace('"\n}', '", /* last */\n}')}`],
  ['UTF-16LE', Buffer.from(`\uFEFF${JSON_TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${JSON_TEXT}`, 'utf16le').swap16()],
])('%s changes nothing', (_, contents) => {
  expect(parseJson(FILE, saved(contents).texts.get(FILE)).value).toEqual(JSON.parse(JSON_TEXT));
});

test.each([
  ['Windows-1254', Buffer.from('{\n"name": "\xc7\xfd\xf0"}', 'latin1')],
  ['UTF-16 with no mark', Buffer.from(JSON_TEXT, 'utf16le')],
  ['a Word file', Buffer.from('PK\x03\x04\0\0')],
])('%s gets the one message on encodings', (_, contents) => {
  expect(checkSnapshot(saved(contents)).errors).toMatchObject([{ code: 'notUtf8', file: FILE }]);
});

test.each([
  ['a code fence', `\`\`\`json\n${JSON_TEXT}`, /line 1\n.*copied along/],
  ['an empty file', '', /The file is empty/],
  ['a price as a text', '{"name": "A",\n"price": "1.250,50"}', /line 2, price\n.*"1.250,50"[^]*Write 1250.5:/],
  ['a price with separators', '{"name": "A",\n"price": 1.250,50\n}', /line 2\n.*1.250,50 cannot[^]*Write 1250.5:/],
  ['a price the English way', '{"name": "A", "price": 1,250.50}', /Write 1250.5:/],
  ['a decimal comma', '{"price": 12,5, "name": "A"}', /Write 12.5:/],
  ['a price with two readings', '{"name": "A", "price": 1.250}', /Write 1250 or 1.25\./],
  ['the same as a text', '{"name": "A", "price": "1.250"}', /Write a plain number such as/],
  ['a unit that holds a digit', '{"name": "A", "price": "60 m2"}', /Write 60:/],
  ['a sign and spaces', '{"name": "A", "price": "€ 1 250,50 a night"}', /Write 1250.5:/],
  ['two figures', '{"name": "A", "price": "60 to 75"}', /Write a plain number such as/],
  ['a negative price', '{"name": "A", "price": -1}', /at least 0/],
  ['a null', '{"name": "A", "price": null}', /delete the key/],
  ['a repeated key', '{"name": "A",\n"name": "B"}', /line 2, name\n.*already set on line 1/],
  ['curly quotes', '{\n"name": “Çam”\n}', /line 2\n.*curly/],
  ['one curly quote', '{\n"name": "Çam”,\n"price": 1}', /line 2\n.*curly/],
  ['single quotes', "{\n'name': 'Çam'\n}", /line 2\n.*single/],
  ['a non-breaking space', '{\n\u00a0"name": "A"}', /line 2\n.*non-breaking/],
  ['a missing comma', '{\n"name": "A"\n"price": 1}', /line 2\n.*comma is missing/],
  ['a quotation inside a text', '{\n"name": "The "Pine" Inn, ‘Çam’"\n}', /line 2\n.*outside quotation marks/],
  ['a misspelt key', '{\n"nmae": "A"}', /line 2, nmae\n[^]*Did you mean "name"\?/],
  ['a misspelt choice', '{"name": "A", "kind": "Restorant"}', /Did you mean "restaurant"\?/],
  ['a missing key', '{}', /"name" is missing/],
])('%s is one diagnostic, named by its cause', (_, contents, expected) => {
  expect(told(contents)).toEqual([expect.stringMatching(expected)]);
});

test.each(['\r', '\r\n', '\r\r\n'])('a Markdown text with %j for line ends keeps its paragraphs', (end) => {
  expect(saved('#\u00a0Title\n\n5\u00a0km\n'.replaceAll('\n', end)).texts.get(FILE)).toBe('# Title\n\n5\u00a0km\n');
});

test('a coordinate may have three decimals', () => {
  expect(told('{"name": "A", "latitude": 40.290}')).toEqual([]);
});

test('reading goes on past plain syntax faults', () => {
  const diagnostics = told('{\n“name”: “A”,\n"price": 1.250,50,\n"kind": "pub"\n"latitde": 1\n}');
  expect(
    diagnostics
      .map((diagnostic) => /line \d/.exec(diagnostic)?.[0])
      .sort()
      .join(),
  ).toBe('line 2,line 3,line 4,line 4,line 5');
});

test('whatever a file contains, it is read or refused with a place to look', () => {
  const pieces = fc.constantFrom(
    ...'{ } [ ] " “ ” : , \n // /* \\ 1.250 1,5 null "name" "price" "A" __proto__'.split(' '),
  );
  const contents = fc.oneof(
    fc.string(),
    fc.array(pieces, { maxLength: 14 }).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(contents, (written) => {
      for (const diagnostic of told(written))
        expect(diagnostic).toMatch(/hotel\.json.*\n {2}(?!"undefined).+\n {2}Fix: .{5}/);
    }),
    { numRuns: 500, seed: 1 },
  );
});
