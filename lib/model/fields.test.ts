import { clockTime, email, isoDate, phone, webUrl } from './fields';
import { parseDialableNumber, telHref } from './phone';

test.each([
  [clockTime, '9:00', '09:00'],
  [clockTime, '14.00', '14:00'],
  [clockTime, ' 07:30:00', '07:30'],
  [clockTime, '24:00', '00:00'],
  [clockTime, '24:30', undefined],
  [clockTime, '2 pm', undefined],
  [webUrl, 'www.hotel.example', 'https://www.hotel.example'],
  [webUrl, '\u200ehttps://hotel.example/a?b=1\u200f', 'https://hotel.example/a?b=1'],
  [webUrl, 'https://https://hotel.example', undefined],
  [webUrl, 'https://https//hotel.example', undefined],
  [webUrl, 'javascript:alert(1)', undefined],
  [webUrl, 'stay@hotel.example', undefined],
  [email, '\u202astay@hotel.example\u202c ', 'stay@hotel.example'],
  [email, 'a@hotel.example, b@hotel.example', undefined],
  [isoDate, '\u200e2027-01-14', '2027-01-14'],
  [isoDate, '2027-02-30', undefined],
  [phone, '\u202a(+90) 474 413 40 50\u202c', '(+90) 474 413 40 50'],
  [phone, '0474 413 40 50', undefined],
])('%#: a fact is read as people type it, or refused', (field, written, read) => {
  expect(field.safeParse(written).data).toBe(read);
});

test.each([
  ['+90 (0474) 413 40 50', '+904744134050'],
  ['+90 0474 413 40 50', '+904744134050'],
  ['+90 (0) 474 413-40-50', '+904744134050'],
  ['(+90) 474 413 40 50', '+904744134050'],
  ['+90 474 413 40 50-51', '+904744134050'],
  ['+90 474 413 40 50 / 51', '+904744134050'],
  ['+90 474 413 40 50 (101)', '+904744134050;ext=101'],
  ['+90 474 413 40 50 ext. 7', '+904744134050;ext=7'],
  ['+43 (0)5356 62345-51', '+4353566234551'],
  ['+39 0474 555 123', '+390474555123'],
  ['+7 (8622) 12-34-56', '+78622123456'],
  ['+90 000 000 00 00', '+900000000000'],
])('%s dials %s', (written, dialled) => {
  expect(telHref(written)).toBe(`tel:${dialled}`);
});

test('two numbers in one field dial nothing', () => {
  expect(parseDialableNumber('+90 474 413 40 50 0532 111 22 33')).toBeUndefined();
});
