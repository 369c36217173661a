import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { FACT_NAMES } from '@/lib/model/facts';
import { CONTENT_TYPES } from '@/lib/model/content-types';
import { readEntries } from '@/lib/parse/entries';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

/** An example names its file after its language: ```json content/ski.json */
const EXAMPLES = PAGES.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```\w+ (content\/\S+)\r?\n([^]*?)^```/gm)].map(([, file, text]) => [
    page,
    file,
    text,
  ]),
);

test.each(EXAMPLES)('in %s, the example of %s can be read', (_, file, text) => {
  const snapshot = {
    texts: new Map([[file, text.replaceAll('\r', '')]]),
    undecodable: new Map(),
    files: [],
    diagnostics: [],
  };
  const entries = CONTENT_TYPES.flatMap((contentType) => readEntries(snapshot, contentType, ['tr', 'en']));
  expect(entries.filter((entry) => entry.file === file).map(({ diagnostics }) => diagnostics)).toEqual([[]]);
});

test('the guide to the files names every fact', () => {
  const file = 'docs/hotel/editing.md';
  expect(FACT_NAMES.filter((name) => !readFileSync(file, 'utf8').includes(`{${name}}`))).toEqual([]);
});

test.each(PAGES)('every link in %s leads to a file', (file) => {
  const prose = readFileSync(file, 'utf8').replace(/```[^]*?```|`[^`\n]*`/g, '');
  const links = [...prose.matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, link = '']) => link);
  expect(links.filter((link) => !existsSync(path.join(path.dirname(file), link)))).toEqual([]);
});
