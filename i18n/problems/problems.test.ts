import { z } from 'zod';
import { price } from '@/lib/model/fields';
import type { ProblemCode } from '@/lib/model/problems';
import { checkValue } from '@/lib/parse/explain';
import { PROBLEM_WORDING, describeProblem } from '.';
import { RULES as englishRules } from './rules.en';
import { RULES as turkishRules } from './rules.tr';

const ENGLISH = /\b(the|of|is|are|and|or|this|with|write|than|least|most|list|text|undefined|null|object|NaN)\b/i;

/** A value for every argument. Those that checks fill with English words hold English here too. */
const VALUES = {
  ...Object.fromEntries(
    'written name guess id other key main label example engine phone above address form slot href whole format'
      .split(' ')
      .map((name) => [name, 'kış']),
  ),
  ...Object.fromEntries(
    'limit depth marks version meant first open total count nights seats capacity'.split(' ').map((name) => [name, 3]),
  ),
  ...Object.fromEntries('known names usable forms values readings characters'.split(' ').map((name) => [name, ['ş']])),
  ...{ language: 'de', shown: 'tr', languages: ['de', 'ru'], day: '2027-01-14', reason: 'EACCES', side: 'atLeast' },
  ...{ hint: 'The hint of a schema', target: 'tags of blog.json', keys: ['text', 'list'], what: 'icon' },
  ...{ rule: 'other', params: { hint: 'The hint of a schema' }, value: {}, mayGo: true, setting: 'use-default' },
};

test('Turkish has every code and rule that English has', () => {
  expect(Object.keys(PROBLEM_WORDING.tr).sort()).toEqual(Object.keys(PROBLEM_WORDING.en).sort());
  expect(Object.keys(turkishRules).sort()).toEqual(Object.keys(englishRules).sort());
});

test.each(Object.keys(PROBLEM_WORDING.en) as ProblemCode[])('%s has Turkish of its own', (code) => {
  const [turkish, english] = [PROBLEM_WORDING.tr, PROBLEM_WORDING.en].map((wording) => wording[code](VALUES as never));
  turkish.forEach((sentence, index) => {
    expect(sentence).not.toBe(english[index]);
    expect(sentence).not.toMatch(ENGLISH);
    expect(sentence).toMatch(/\S{2}.*[.?]$/);
  });
});

test.each(Object.keys(englishRules) as (keyof typeof englishRules)[])('the rule %s has Turkish of its own', (rule) => {
  const turkish = describeProblem({ code: 'wrongValue', arguments: { value: 5, rule, params: VALUES } }, 'tr');
  expect(turkish).not.toContain(englishRules[rule](VALUES as never));
  expect(turkish).not.toMatch(ENGLISH);
});

test('neither Zod’s messages nor a schema’s descriptions reach the Turkish', () => {
  const schema = z.object({ price, stars: z.int().max(5), code: z.string().regex(/^\d+$/).describe('The code.') });
  const { problems } = checkValue('content/hotel.json', { stars: 7, code: 'x' }, schema);
  expect(problems.map((problem) => describeProblem(problem, 'tr'))).toEqual([
    expect.stringMatching(/^Bu alan boş bırakılamaz\. Yalnızca sayı yazın/),
    '7 burada kullanılamaz. Sayı en fazla 5 olabilir.',
    '"x" burada kullanılamaz. Alanın açıklamasında gösterilen biçimde yazın.',
  ]);
  expect(describeProblem(problems[1], 'en')).toBe('7 cannot be used here. Write a number that is at most 5.');
});

test('a language is named in Turkish, not by its code', () => {
  expect(describeProblem({ code: 'missingText', arguments: { language: 'de', keys: ['name'] } }, 'tr')).toBe(
    'Bu metnin Almanca karşılığı eksik. Metni yazın.',
  );
});
