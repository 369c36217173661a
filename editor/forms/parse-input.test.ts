import fc from 'fast-check';
import { parseInput } from './parse-input';

const read = (text, format, options = { currency: 'TRY', country: 'TR' }) => {
  const { value, error } = parseInput(text, format, options);
  return error ? [error, value] : value;
};

test.each([
  ['1.250,50', 1250.5],
  ['1,250.50', 1250.5],
  ['21,50', 21.5],
  ['180,5', 180.5],
  ['1.250', 1250],
  ['1 250', 1250],
  ['1’250.50', 1250.5],
  ['12.500.000', 12_500_000],
  ['1.250,-', 1250],
  ['₺1.250', 1250],
  [' 1250 tl ', 1250],
  ['0', 0],
  ['', undefined],
  ['€ 165', ['otherCurrency', '€ 165']],
  ['12,345,6', ['notANumber', '12,345,6']],
  ['1.25.0', ['notANumber', '1.25.0']],
  ['1250,505', ['tooManyDecimals', '1250,505']],
  ['100-120', ['notANumber', '100-120']],
  ['1e3', ['notANumber', '1e3']],
  ['sorunuz', ['notANumber', 'sorunuz']],
])('the price %j is read as %j', (input, expected) => {
  expect(read(input, 'amount')).toEqual(expected);
});

test('a price as any of the site’s languages prints it is read as itself', () => {
  const property = fc.property(
    fc.nat(1e10),
    fc.constantFrom('tr', 'en', 'de', 'de-CH', 'ru'),
    fc.nat(2),
    (cents, language, least) => {
      expect(read((cents / 100).toLocaleString(language, { minimumFractionDigits: least }), 'amount')).toBe(
        cents / 100,
      );
    },
  );
  fc.assert(property, { seed: 15, numRuns: 1000 });
});

test.each([
  ['integer', '2.634', 2634],
  ['integer', '1,5', ['notAnInteger', '1,5']],
  ['number', '32,5', 32.5],
  ['number', '1.250', ['ambiguousNumber', '1.250']],
  ['number', '0,125', 0.125],
  ['coordinate', '40,312', 40.312],
  ['coordinate', '−3.7038', -3.7038],
  ['time', '7.30', '07:30'],
  ['time', '9', '09:00'],
  ['time', '1930', '19:30'],
  ['time', '24:00', '00:00'],
  ['time', '7:15 pm', '19:15'],
  ['time', '12 am', '00:00'],
  ['time', '14 Uhr', '14:00'],
  ['time', '25:00', ['notATime', '25:00']],
  ['time', '7:3', ['notATime', '7:3']],
  ['phone', '0 (474) 413 40 50', '+90 474 413 40 50'],
  ['phone', '0532 123 45 67', '+90 532 123 45 67'],
  ['phone', '0043 5356 66660', '+43 5356 66660'],
  ['phone', '+90 (474) 413 40 50', '+90 (474) 413 40 50'],
  ['phone', '413 40', ['notAPhone', '413 40']],
])('as %s, %j is read as %j', (format, input, expected) => {
  expect(read(input, format)).toEqual(expected);
});
