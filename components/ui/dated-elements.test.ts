/** @jest-environment jsdom */
import { updateDatedElements } from './dated-elements';

afterEach(() => jest.useRealTimers());

test.each([
  ['Pacific/Auckland', '2027-02-28T10:59Z', false],
  ['Pacific/Auckland', '2027-02-28T11:00Z', true],
  ['America/Denver', '2027-03-02T06:59Z', true],
  ['America/Denver', '2027-03-02T07:00Z', false],
  ['Europe/Istanbul', '2027-02-20T12:00Z', false],
])('an element for 1 March at a hotel in %s is shown at %s: %s', (timeZone, now, isShown) => {
  jest.useFakeTimers({ now: new Date(now) });
  document.body.innerHTML = `<p hidden data-show-on='[{"from":"2027-03-01","until":"2027-03-01"}]'></p>`;
  updateDatedElements(timeZone);
  dispatchEvent(new Event('DOMContentLoaded'));
  expect(document.querySelector('p').hidden).toBe(!isShown);
});
