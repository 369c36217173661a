import type { EmailKeys } from '@/lib/source/settings';
import type { MailMessage } from './message';

export type Outcome = 'sent' | 'failed' | 'unconnected';

const EMAILJS_SEND_URL = 'https://api.emailjs.com/api/v1.0/email/send';

/** The library sets no time limit. An overdue message may still arrive, so nothing is ever sent again unasked. */
export const SEND_TIMEOUT_MS = 15_000;
export const LIBRARY_TIMEOUT_MS = 4_000;

type Library = typeof import('@emailjs/browser');

/** Undefined where the library cannot be had: importing it throws when storage is denied, and its chunk can be gone. */
export function loadLibrary(): Promise<Library | undefined> {
  return import('@emailjs/browser').catch(() => undefined);
}

function within<T>(ms: number, work: Promise<T>, otherwise: T): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(otherwise), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The request that the library would have made. */
async function postDirectly(keys: EmailKeys, message: MailMessage): Promise<void> {
  const response = await fetch(EMAILJS_SEND_URL, {
    method: 'POST',
    headers: { 'Content-type': 'application/json' },
    body: JSON.stringify({
      user_id: keys.publicKey,
      service_id: keys.serviceId,
      template_id: keys.templateId,
      template_params: message,
    }),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
}

/** Makes one request at most, and never rejects. It waits for the answer however late, and calls `onOverdue` meanwhile. */
export async function sendMessage(
  keys: EmailKeys | undefined,
  message: MailMessage,
  onOverdue: () => void,
): Promise<Outcome> {
  if (!keys) return 'unconnected';
  const library = await within(LIBRARY_TIMEOUT_MS, loadLibrary(), undefined);
  const request: Promise<unknown> = library
    ? library.send(keys.serviceId, keys.templateId, message, { publicKey: keys.publicKey })
    : postDirectly(keys, message);
  const answer = request.then(
    (): Outcome => 'sent',
    (cause: unknown): Outcome => {
      // Guests get one text for every cause; the operator finds the service's own words here.
      console.warn('EmailJS did not take the message:', cause);
      return 'failed';
    },
  );
  const timer = setTimeout(onOverdue, SEND_TIMEOUT_MS);
  return answer.finally(() => clearTimeout(timer));
}
