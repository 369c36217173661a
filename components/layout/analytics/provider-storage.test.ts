/**
 * @jest-environment jsdom
 * @jest-environment-options {"url": "https://ski.hotel.com.tr/en"}
 */
import { clearProviderStorage, readProviderStorage, writeProviderCookie, writeProviderItem } from './provider-storage';

const RULES = { cookies: { _ga: 730, '_ym_*': 365 }, localKeys: ['_ym*'] };

afterEach(() => {
  clearProviderStorage();
  document.cookie = 'lang=; path=/; max-age=0';
  localStorage.clear();
  jest.restoreAllMocks();
});

test('tags read only their own cookies and keys, and the staff’s opt-out', () => {
  for (const cookie of ['lang=de', '_ga=a=b', '_gallery=1']) document.cookie = `${cookie}; path=/`;
  for (const key of ['commenter', '_ym77_lsid', 'plausible_ignore']) localStorage.setItem(key, 'true');
  expect(readProviderStorage(RULES)).toEqual({
    cookies: { _ga: 'a=b' },
    local: { _ym77_lsid: 'true', plausible_ignore: 'true' },
  });
  expect(readProviderStorage({ cookies: {}, localKeys: [] }).cookies).toEqual({});
});

test('tags write only their own cookies and keys', () => {
  writeProviderCookie(RULES, { name: 'consent', value: 'yes' });
  writeProviderCookie(RULES, { name: '_ym_uid', value: '1; domain=hotel.com.tr' });
  writeProviderCookie(RULES, { name: '_ym_d', value: '1' });
  writeProviderItem(RULES, 'lang', 'ru');
  writeProviderItem(RULES, '_ym_uid', '1');
  expect([document.cookie, Object.keys(localStorage)]).toEqual(['_ym_d=1', ['_ym_uid']]);
});

test.each([
  ['com.tr', 'hotel.com.tr'],
  ['.hotel.com.tr', 'hotel.com.tr'],
  ['ski.hotel.com.tr', 'ski.hotel.com.tr'],
])('a cookie for %s is set on %s, for no longer than the policy says', (domain, used) => {
  const setCookie = jest.spyOn(Document.prototype, 'cookie', 'set');
  writeProviderCookie(RULES, { name: '_ga', value: '1', domain, maxAge: 10 ** 9 });
  expect(setCookie).toHaveBeenLastCalledWith(expect.stringContaining(`max-age=${730 * 86_400}; domain=${used};`));
  expect(document.cookie).toBe('_ga=1');
});

test('a refusal clears the providers’ cookies on every domain, and nothing of the site’s', () => {
  const cookies = ['_ga=1; domain=hotel.com.tr', '_gcl_au=1; domain=ski.hotel.com.tr', '_ym_uid=1', 'lang=de'];
  for (const cookie of cookies) document.cookie = `${cookie}; path=/`;
  for (const key of ['_ym_uid', 'darkMode']) localStorage.setItem(key, 'true');
  clearProviderStorage();
  expect([document.cookie, Object.keys(localStorage)]).toEqual(['lang=de', ['darkMode']]);
});
