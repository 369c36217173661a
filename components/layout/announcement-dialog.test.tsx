/** @jest-environment jsdom */
import { act, render } from '@testing-library/react';
import { NextIntlClientProvider } from 'next-intl';
import { updateDatedElements } from '@/components/ui/dated-elements';
import { showOnDays } from '@/components/ui/on-days';
import { loadMessages } from '@/lib/messages/catalogue';
import { AnnouncementDialog } from './announcement-dialog';
import { CONSENT_PENDING } from './analytics/consent-pending';

const showModal = jest.fn();
Object.assign(HTMLDialogElement.prototype, { showModal, close: jest.fn() });
updateDatedElements('Europe/Istanbul');

function opens(now, fingerprint = 'winter', meanwhile = () => undefined) {
  jest.useFakeTimers({ now: new Date(now) });
  performance.getEntriesByName = () => [];
  showModal.mockClear();
  const days = showOnDays([{ from: '2027-01-10', until: '2027-01-20' }]);
  const view = render(
    <NextIntlClientProvider locale="en" messages={loadMessages('en')}>
      <AnnouncementDialog id="notice" fingerprint={fingerprint} days={days} opensAfter={800} label="News">
        Text
      </AnnouncementDialog>
    </NextIntlClientProvider>,
  );
  dispatchEvent(new Event('DOMContentLoaded'));
  act(() => jest.runOnlyPendingTimers());
  meanwhile();
  const result = {
    opened: showModal.mock.calls.length > 0,
    offered: view.queryByRole('button', { name: 'News' }) !== null,
  };
  view.unmount();
  return result;
}

beforeEach(() => sessionStorage.clear());

test.each([
  ['2027-01-09T20:59Z', false],
  ['2027-01-09T21:00Z', true],
  ['2027-01-20T20:59Z', true],
  ['2027-01-20T21:00Z', false],
])('at %s, by the hotel’s calendar, it is shown: %s', (now, shown) => {
  expect(opens(now)).toEqual({ opened: shown, offered: shown });
});

test('each wording opens once in a visit', () => {
  const now = '2027-01-14T12:00Z';
  expect([opens(now), opens(now), opens(now, 'spring'), opens(now)].map((result) => result.opened)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('stays closed for a guest who closed it under release 2.0.0, unless that was another one', () => {
  sessionStorage.setItem('announcement', 'notice');
  expect(opens('2027-01-14T12:00Z').opened).toBe(false);
  sessionStorage.setItem('announcement', 'other');
  expect(opens('2027-01-14T12:00Z').opened).toBe(true);
});

test('waits until the consent banner is answered', () => {
  document.documentElement.setAttribute(CONSENT_PENDING, '');
  const { opened } = opens('2027-01-14T12:00Z', 'winter', () => {
    expect(showModal).not.toHaveBeenCalled();
    document.documentElement.removeAttribute(CONSENT_PENDING);
    act(() => jest.runOnlyPendingTimers());
  });
  expect(opened).toBe(true);
});
