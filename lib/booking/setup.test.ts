import { scratchSite } from '@/e2e/support/scratch-site';
import { getBookingSetup } from './setup';

let site: ReturnType<typeof scratchSite>;
beforeEach(() => {
  jest.useFakeTimers({ now: new Date('2027-01-10T09:00Z') });
  site = scratchSite('resort');
});
afterEach(() => site.discard());

const idsOf = ({ offers }) => offers.map(({ id }) => id);

function addOffer(id: string, changes: object) {
  const hamam = JSON.parse(site.read('content/offers/hamam-days.json'));
  const album = { ...hamam.album, folder: hamam.album?.folder ?? 'offers/hamam-days' };
  site.write(`content/offers/${id}.json`, JSON.stringify({ ...hamam, album, ...changes }));
}

test('a page knows no offer that is not yet published', () => {
  addOffer('summer', { shown: { from: '2027-05-01' }, promoCode: 'SECRET' });
  expect(idsOf(getBookingSetup('en'))).toContain('hamam-days');
  expect(JSON.stringify(getBookingSetup('en'))).not.toMatch(/summer|SECRET/);
});

test('a page knows every offer, also one that has ended, so that no code is sent unchecked', () => {
  addOffer('autumn', { shown: { until: '2026-11-30' } });
  for (let copy = 0; copy < 40; copy++) addOffer(`copy-${copy}`, {});
  expect(idsOf(getBookingSetup('en'))).toHaveLength(44);
  expect(idsOf(getBookingSetup('en'))).toContain('autumn');
});
