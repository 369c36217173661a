import { mergePrefill } from './prefill';

test('typed text stays, and the request is added once', () => {
  const request = { subject: 'Stay', message: 'Stay\nAdults: 2' };
  const merged = mergePrefill({ subject: 'Mine', message: 'Hello' }, request);
  expect(merged).toEqual({ subject: 'Mine', message: 'Hello\n\nStay\nAdults: 2' });
  expect(mergePrefill(merged, request)).toEqual(merged);
});
