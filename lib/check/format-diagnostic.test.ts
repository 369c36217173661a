import * as z from 'zod';
import en from '@/i18n/diagnostics/en.json';
import type { DiagnosticCode } from '@/lib/model/diagnostics';
import { checkValue } from '@/lib/parse/validate';
import { formatDiagnostic } from './format-diagnostic';
import { toMessageValues } from './message-values';

const CODES = Object.keys(en.codes) as DiagnosticCode[];

const all = (names: string, value: unknown) => Object.fromEntries(names.split(' ').map((name) => [name, value]));

/** A value for every argument. */
const VALUES = {
  ...all('written name guess id other key main label example engine phone above address form slot href', 'kış'),
  ...all('whole format year before after otherName otherId currency', 'kış'),
  ...all('upTo previous from to guests', 3),
  ...all('limit depth marks version meant first open ticked total count nights seats capacity', 3),
  ...all('known names usable forms values readings characters', ['ş']),
  ...{ language: 'de', shown: 'tr', languages: ['de', 'ru'], day: '2027-01-14', reason: 'EACCES', side: 'atLeast' },
  ...{ hint: 'The hint of a schema', target: 'tags of blog.json', keys: ['text', 'list'], what: 'icon' },
  ...{ rule: 'other', params: { hint: 'The hint of a schema.' }, value: {}, canDelete: true, page: 'faq' },
};

test.each(CODES)('%s has a value for each of its placeholders', (code) => {
  const { cause, fix } = formatDiagnostic({ code, arguments: VALUES });
  expect(`${cause} ${fix}`).not.toMatch(/undefined|NaN|'/);
});

test.each(Object.keys(en.rules))('the rule %s has a value for each of its placeholders', (rule) => {
  const { fix } = formatDiagnostic({ code: 'wrongValue', arguments: { value: 5, rule, params: VALUES } });
  expect(fix).not.toMatch(/undefined|NaN|'/);
});

test('Zod’s own messages are replaced', () => {
  const { diagnostics } = checkValue('content/hotel.json', { stars: 7 }, z.object({ stars: z.int().max(5) }));
  expect(formatDiagnostic(diagnostics[0]).fix).toBe('Write a number that is at most 5.');
});

test('a hotel’s text in an argument is not read as ICU', () => {
  const key = "it's {count, plural} <b>#</b> '{x}'";
  expect(formatDiagnostic({ code: 'dottedKey', arguments: { key } }).cause).toContain(`"${key}"`);
});

test('braces and angle brackets in a message are shown as they are', () => {
  const fix = (code: DiagnosticCode) => formatDiagnostic({ code, arguments: {} }).fix;
  expect(fix('brokenPlural')).toContain(' {count, plural, one {# night} other {# nights}}');
  expect(fix('brokenTag')).toContain(' <link>…</link>');
});

test('a long list of keys is cut after five', () => {
  expect(toMessageValues({ keys: [...'abcdef'] }, 'en')).toMatchObject({ keyCount: 6, firstKeys: 'a, b, c, d, e, …' });
});
