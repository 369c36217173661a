/** @jest-environment jsdom */
import { EMAILJS_ORIGIN } from '@/lib/hosts/policy';
import { composeMessage } from './message';
import { LIBRARY_TIMEOUT_MS, SEND_TIMEOUT_MS, sendMessage } from './send';

const keys = { serviceId: 's', templateId: 't', publicKey: 'p' };
const message = composeMessage('Hotel', { name: 'Ada' }, []);
const request = { service_id: 's', template_id: 't', user_id: 'p', template_params: message };
const overdue = jest.fn();
const network = jest.fn();
const answer = (status: number) => ({ ok: status === 200, status, text: async () => 'text' });
const requests = () => network.mock.calls.map(([url, { body }]) => [url, JSON.parse(body)]);
const SEND_URL = `${EMAILJS_ORIGIN}/api/v1.0/email/send`;

beforeEach(() => {
  jest.resetModules();
  overdue.mockReset();
  jest.useFakeTimers();
  jest.spyOn(console, 'warn').mockImplementation();
  globalThis.fetch = network.mockReset().mockResolvedValue(answer(200));
});
afterEach(() => jest.restoreAllMocks());

test('without keys nothing is sent', async () => {
  expect(await sendMessage(undefined, message, overdue)).toBe('unconnected');
  expect(requests()).toEqual([]);
});

describe.each([
  ['through the library', false, { ...request, lib_version: expect.any(String) }],
  ['with storage denied', true, request],
])('%s', (_, denied, body) => {
  beforeEach(() => {
    if (!denied) return;
    jest.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
      throw new Error('Denied');
    });
  });

  test('makes one request', async () => {
    expect(await sendMessage(keys, message, overdue)).toBe('sent');
    expect(requests()).toEqual([[SEND_URL, body]]);
  });

  test.each([400, 403, 429, 451])('fails on status %d', async (status) => {
    network.mockResolvedValue(answer(status));
    expect(await sendMessage(keys, message, overdue)).toBe('failed');
    expect(requests()).toHaveLength(1);
  });

  test('fails without a network', async () => {
    network.mockRejectedValue(new TypeError('Failed to fetch'));
    expect(await sendMessage(keys, message, overdue)).toBe('failed');
  });

  test('says when the answer is overdue, and goes on waiting for it', async () => {
    network.mockReturnValue(new Promise((resolve) => setTimeout(resolve, SEND_TIMEOUT_MS + 2000, answer(200))));
    const outcome = sendMessage(keys, message, overdue);
    await jest.advanceTimersByTimeAsync(SEND_TIMEOUT_MS);
    expect(overdue).toHaveBeenCalledTimes(1);
    await jest.advanceTimersByTimeAsync(2000);
    expect(await outcome).toBe('sent');
    expect(requests()).toHaveLength(1);
  });
});

test('does not wait for a library that never arrives', async () => {
  jest.doMock('@emailjs/browser', () => ({ __esModule: true, then: () => undefined }));
  const outcome = sendMessage(keys, message, overdue);
  await jest.advanceTimersByTimeAsync(LIBRARY_TIMEOUT_MS);
  expect(await outcome).toBe('sent');
  expect(requests()).toEqual([[SEND_URL, request]]);
  jest.dontMock('@emailjs/browser');
});
