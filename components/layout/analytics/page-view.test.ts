/**
 * @jest-environment jsdom
 * @jest-environment-options {"url": "https://hotel.example/en/room?children=4&utm_source=ad&promo=X&_gl=1*a&gclid=G#form"}
 */
import { currentPageView, frameUrl } from './page-view';

afterEach(() => jest.restoreAllMocks());

test('a page view keeps the campaign parameters and nothing else', () => {
  expect(currentPageView().url).toBe('https://hotel.example/en/room?utm_source=ad&gclid=G');
});

test('the frame’s URL has the linker parameter only for the tags that use it', () => {
  expect(frameUrl(true)).toBe('/analytics_frame.htm?utm_source=ad&_gl=1*a&gclid=G');
  expect(frameUrl(false)).toBe('/analytics_frame.htm?utm_source=ad&gclid=G');
});

test.each([
  ['', ''],
  ['https://hotel.example/en?checkin=2040-02-10&children=4', 'https://hotel.example/en'],
  ['https://engine.example/book/2040-02-10/2?ages=4', 'https://engine.example/'],
  ['android-app://com.google.android.gm/', 'android-app://com.google.android.gm/'],
])('the referrer "%s" is sent as "%s"', (referrer, sent) => {
  jest.spyOn(document, 'referrer', 'get').mockReturnValue(referrer);
  expect(currentPageView().referrer).toBe(sent);
});
