/**
 * @jest-environment jsdom
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { act, render } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { WhileReportIsCurrent } from './while-report-is-current';

const gate = (
  <WhileReportIsCurrent date="2027-01-14" maxAgeDays={0} timeZone="Europe/Istanbul">
    185 cm
  </WhileReportIsCurrent>
);

beforeEach(() => jest.useFakeTimers({ now: new Date('2027-01-14T20:59:30Z') }));
afterEach(() => jest.useRealTimers());

test('the HTML withholds a report even if it is current when the site is built', () => {
  expect(renderToString(gate)).toContain('withheld');
});

test('an open page withdraws the report after the hotel’s midnight', () => {
  const { container } = render(gate);
  expect(container.firstElementChild?.className).toContain('current');
  act(() => void jest.advanceTimersByTime(60_000));
  expect(container.firstElementChild?.className).toContain('withheld');
});
