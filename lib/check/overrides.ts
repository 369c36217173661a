// Warns wherever the content and a setting disagree, so that one of them has no effect.
import { bookingKind } from '@/lib/model/kinds/booking';
import { emailKind } from '@/lib/model/kinds/email';
import { valueAt } from '@/lib/model/values';
import { fileOf } from '@/lib/parse/entries';
import type { Scope } from './scope';

const EMAIL_SETTINGS = {
  serviceId: 'NEXT_PUBLIC_EMAILJS_SERVICE_ID',
  templateId: 'NEXT_PUBLIC_EMAILJS_TEMPLATE_ID',
  publicKey: 'NEXT_PUBLIC_EMAILJS_PUBLIC_KEY',
};

export function checkBookingUrl({ content: { bookingUrl, languages, find }, warn }: Scope): void {
  if (!bookingUrl) return;
  const file = fileOf(bookingKind);
  const { url, format } = find(bookingKind) ?? {};
  if (format === 'request') return warn('bookingUrlUnused', { file, path: ['format'] }, { written: bookingUrl });
  if (!url) return;
  const differs = languages.some((language) => {
    const written = typeof url === 'string' ? url : url[language];
    const normalise = (address = ''): string => address.replaceAll('{lang}', language).replace(/\/$/, '');
    return normalise(written) !== normalise(bookingUrl);
  });
  if (differs) warn('settingOverrides', { file, path: ['url'] }, { name: 'BOOKING_URL', written: bookingUrl });
}

export function checkEmailKeys({ content: { withheld, find }, warn }: Scope, emailKeys: object): void {
  const file = fileOf(emailKind);
  if (withheld.some(({ entry }) => entry.kind === emailKind)) return warn('emailStaysOn', { file, path: ['enabled'] });
  const own = find(emailKind);
  for (const [key, name] of Object.entries(EMAIL_SETTINGS)) {
    const written = String(valueAt(emailKeys, [key]));
    if (own && valueAt(own, [key]) !== written) warn('settingOverrides', { file, path: [key] }, { name, written });
  }
}
