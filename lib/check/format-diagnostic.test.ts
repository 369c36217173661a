import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { z } from 'zod';
import { price } from '@/lib/model/fields';
import type { DiagnosticCode } from '@/lib/model/diagnostics';
import { checkValue } from '@/lib/parse/validate';
import { DIAGNOSTIC_CATALOGUES, formatDiagnostic } from './format-diagnostic';
import { toMessageValues } from './message-values';

const { en, tr } = DIAGNOSTIC_CATALOGUES;
const CODES = Object.keys(en.codes) as DiagnosticCode[];
const ENGLISH = /\b(the|of|is|are|and|or|this|with|write|than|least|most|list|text|undefined|null|object|NaN)\b/i;

const all = (names: string, value: unknown) => Object.fromEntries(names.split(' ').map((name) => [name, value]));

/** A value for every argument. Those that checks fill with English words are English here too. */
const VALUES = {
  ...all('written name guess id other key main label example engine phone above address form slot href', 'kış'),
  ...all('whole format', 'kış'),
  ...all('limit depth marks version meant first open total count nights seats capacity', 3),
  ...all('known names usable forms values readings characters', ['ş']),
  ...{ language: 'de', shown: 'tr', languages: ['de', 'ru'], day: '2027-01-14', reason: 'EACCES', side: 'atLeast' },
  ...{ hint: 'The hint of a schema', target: 'tags of blog.json', keys: ['text', 'list'], what: 'icon' },
  ...{ rule: 'other', params: { hint: 'The hint of a schema.' }, value: {}, canDelete: true, page: 'faq' },
};

function placeholders(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if ('options' in element) {
      return [element.value, ...Object.values(element.options).flatMap((option) => placeholders(option.value))];
    }
    return element.type !== 0 && 'value' in element ? [element.value] : [];
  });
}

/** The placeholders of each code and rule. */
function placeholdersByKey({ codes, rules }: typeof en): Map<string, string[]> {
  const messages = [
    ...Object.entries(codes).map(([code, { cause, fix }]) => [`codes.${code}`, `${cause} ${fix}`]),
    ...Object.entries(rules).map(([rule, advice]) => [`rules.${rule}`, advice]),
  ];
  return new Map(messages.map(([key, text]) => [key, placeholders(parse(text, { ignoreTag: true }))]));
}

// The compiler checks every call of `createDiagnostic` against the English placeholders.
test.each(Object.entries(DIAGNOSTIC_CATALOGUES))('%s has the keys of English and no other arguments', (_, messages) => {
  const english = placeholdersByKey(en);
  const translated = placeholdersByKey(messages);
  expect([...translated.keys()].sort()).toEqual([...english.keys()].sort());

  const alternatives: Record<string, string[]> = { languageNames: ['language', 'languages'], date: ['day'] };
  for (const [key, names] of translated) {
    const available = english.get(key) ?? [];
    const unknown = names.filter((name) => ![name, ...(alternatives[name] ?? [])].some((it) => available.includes(it)));
    expect({ key, unknown }).toEqual({ key, unknown: [] });
  }
});

test.each(CODES)('%s formats in both languages, and its Turkish contains no English', (code) => {
  const english = formatDiagnostic({ code, arguments: VALUES }, 'en');
  const turkish = formatDiagnostic({ code, arguments: VALUES }, 'tr');
  expect(`${english.cause} ${english.fix}`).not.toMatch(/undefined|NaN|'/);
  for (const part of ['cause', 'fix'] as const) {
    expect(turkish[part]).not.toBe(english[part]);
    expect(turkish[part]).not.toMatch(ENGLISH);
    expect(turkish[part]).toMatch(/\S{2}.*[.?]$/);
  }
});

test.each(Object.keys(tr.rules))(
  'the rule %s formats in both languages, and its Turkish contains no English',
  (rule) => {
    const diagnostic = { code: 'wrongValue', arguments: { value: 5, rule, params: VALUES } } as const;
    const english = formatDiagnostic(diagnostic, 'en').fix;
    const turkish = formatDiagnostic(diagnostic, 'tr').fix;
    expect(english).not.toMatch(/undefined|NaN|'/);
    expect(turkish).not.toBe(english);
    expect(turkish).not.toMatch(ENGLISH);
  },
);

test('neither Zod’s messages nor a schema’s descriptions reach the Turkish', () => {
  const schema = z.object({ price, stars: z.int().max(5), code: z.string().regex(/^\d+$/).describe('The code.') });
  const { diagnostics } = checkValue('content/hotel.json', { stars: 7, code: 'x' }, schema);
  expect(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, 'tr'))).toEqual([
    { cause: 'Bu alan boş bırakılamaz.', fix: expect.stringMatching(/^Yalnızca sayı yazın/) },
    { cause: '7 burada kullanılamaz.', fix: 'Sayı en fazla 5 olabilir.' },
    { cause: '"x" burada kullanılamaz.', fix: 'Alanın açıklamasında gösterilen biçimde yazın.' },
  ]);
  expect(formatDiagnostic(diagnostics[1], 'en').fix).toBe('Write a number that is at most 5.');
});

test('Turkish names a language and formats a date', () => {
  const missing = formatDiagnostic({ code: 'missingText', arguments: { language: 'de', keys: ['name'] } }, 'tr');
  expect(missing.cause).toBe('Bu metnin Almanca karşılığı eksik.');
  const expired = formatDiagnostic({ code: 'licenceExpired', arguments: { day: '2027-01-04' } }, 'tr');
  expect(expired.cause).toContain(' 04.01.2027 ');
});

test('a hotel’s text in an argument is not read as ICU', () => {
  const key = "it's {count, plural} <b>#</b> '{x}'";
  expect(formatDiagnostic({ code: 'dottedKey', arguments: { key } }, 'en').cause).toContain(`"${key}"`);
});

test('braces and angle brackets in a message are shown as they are', () => {
  const fix = (code: DiagnosticCode) => formatDiagnostic({ code, arguments: {} }, 'en').fix;
  expect(fix('brokenPlural')).toContain(' {count, plural, one {# night} other {# nights}}');
  expect(fix('brokenTag')).toContain(' <link>…</link>');
});

test('a long list of keys is cut after five', () => {
  expect(toMessageValues({ keys: [...'abcdef'] }, 'en')).toMatchObject({ keyCount: 6, firstKeys: 'a, b, c, d, e, …' });
});
