import type { EmailKeys } from '@/lib/source/settings';
import type { MailMessage } from './message';

export type SendOutcome = 'sent' | 'failed' | 'unconnected';

const EMAILJS_SEND_URL = 'https://api.emailjs.com/api/v1.0/email/send';

/** The library has no timeout. An overdue message may still arrive, so it is never retried automatically. */
export const SEND_TIMEOUT_MS = 15_000;
export const LIBRARY_TIMEOUT_MS = 4_000;

type Library = typeof import('@emailjs/browser');

/** Resolves to undefined if the import fails, which happens when storage is blocked or the chunk is missing. */
export function loadLibrary(): Promise<Library | undefined> {
  return import('@emailjs/browser').catch(() => undefined);
}

/** Makes the same request as the library, for when that fails to load. */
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

/** Makes at most one request and never rejects. After the timeout it calls `onOverdue` and keeps waiting. */
export async function sendMessage(
  keys: EmailKeys | undefined,
  message: MailMessage,
  onOverdue: () => void,
): Promise<SendOutcome> {
  if (!keys) return 'unconnected';
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, LIBRARY_TIMEOUT_MS));
  const library = await Promise.race([loadLibrary(), timeout]);
  const request: Promise<unknown> = library
    ? library.send(keys.serviceId, keys.templateId, message, { publicKey: keys.publicKey })
    : postDirectly(keys, message);
  const outcome = request.then(
    (): SendOutcome => 'sent',
    (cause: unknown): SendOutcome => {
      // Guests see the same message for every cause. The hotel can find the service's error in the console.
      console.warn('EmailJS did not take the message:', cause);
      return 'failed';
    },
  );
  const timer = setTimeout(onOverdue, SEND_TIMEOUT_MS);
  return outcome.finally(() => clearTimeout(timer));
}
