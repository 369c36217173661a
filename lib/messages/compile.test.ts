import { createTranslator } from 'next-intl';
import { compileMessage } from './compile';

function localize(message, hotelName, values = {}) {
  const messages = { text: compileMessage(message, { hotelName }) };
  return createTranslator({ locale: 'ru', messages })('text', values);
}

test.each(["Ali's {Chalet} <b>", "L'", '#1 $& "Hotel"'])('the name %s stays text', (name) => {
  expect(localize('{hotelName}, {n, plural, other {# at {hotelName}}}', name, { n: 2 })).toBe(`${name}, 2 at ${name}`);
});

test('a compiled message keeps its plural forms', () => {
  const message = '{n, plural, one {# номер} few {# номера} many {# номеров} other {# номера}}';
  expect([1, 144, 11].map((n) => localize(message, '', { n }))).toEqual(['1 номер', '144 номера', '11 номеров']);
});

test.each([
  ["Bienvenue à l'{hotelName}", "Bienvenue à l'Auberge"],
  ["'{hotelName}' d'{n} ans", "'Auberge' d'2 ans"],
  ["{n, plural, other {# guests'}} rooms", "2 guests' rooms"],
  ["l''{hotelName} '{'n'}'", "l'Auberge {n}"],
])('the apostrophes of %s are text', (message, shown) => expect(localize(message, 'Auberge', { n: 2 })).toBe(shown));
