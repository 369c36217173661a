import { buildEngine } from '@/lib/booking/engine';
import { testCases } from './test-cases';

function casesOf(engine, url) {
  const facts = { childMaxAge: 6, currency: 'EUR', roomCodes: { suite: 'JS' } };
  const cases = testCases({
    handoffs: ['de', 'en'].map((tag) => [tag, buildEngine({ format: 'query', engine, url }, tag, facts).handoff]),
    rooms: [
      { id: 'suite', name: 'Suite' },
      { id: 'twin', name: 'Twin' },
    ],
    checkin: '2027-01-14',
    checkout: '2027-01-19',
    promo: 'SNOW',
  });
  return Object.fromEntries(cases.map(({ title, expected, link }) => [title, `${expected} ${link}`]));
}

test('each link says what the engine should show, in the hotel’s own count', () => {
  const cases = casesOf('synxis', 'https://be.synxis.com/?hotel=1');
  expect(cases['A couple, in "en"']).toContain('locale=en-US');
  expect(cases['Two adults with children of 4 and 9']).toMatch(
    /3 adults and 1 child aged 4\..*adult=3&child=1&childages=4$/,
  );
  expect(cases['Two rooms for three adults']).toMatch(/room 1: 2 adults; room 2: 1 adult\..*adult=2,1/);
  expect(cases['A promotion code']).toMatch(/with the code SNOW.*promo=SNOW/);
  expect(cases.Suite).toContain('room=JS');
  expect(cases.Twin).toBeUndefined();
});

test('and what an engine has no place for', () => {
  const cases = casesOf('rezervasyonal', 'https://demo.rezervasyonal.com');
  expect(cases['Two rooms for three adults']).toContain('The number of rooms is not sent');
  expect(cases['A promotion code']).toContain('The code is not sent');
  expect(cases.Suite).toBeUndefined();
});
