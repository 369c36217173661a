// Warns wherever the content and a setting disagree, so that one of them has no effect.
import { bookingContent } from '@/lib/model/content-types/booking';
import { emailContent } from '@/lib/model/content-types/email';
import { valueAt } from '@/lib/model/values';
import { getEntryFile } from '@/lib/parse/entries';
import type { CheckContext } from './context';

const EMAIL_SETTINGS = {
  serviceId: 'NEXT_PUBLIC_EMAILJS_SERVICE_ID',
  templateId: 'NEXT_PUBLIC_EMAILJS_TEMPLATE_ID',
  publicKey: 'NEXT_PUBLIC_EMAILJS_PUBLIC_KEY',
};

export function checkBookingUrl({ content: { bookingUrl, languages, find }, warn }: CheckContext): void {
  if (!bookingUrl) return;
  const file = getEntryFile(bookingContent);
  const { url, format } = find(bookingContent) ?? {};
  if (format === 'request') return warn('bookingUrlUnused', { file, path: ['format'] }, { written: bookingUrl });
  if (!url) return;
  const differs = languages.some((language) => {
    const written = typeof url === 'string' ? url : url[language];
    const normalise = (url = ''): string => url.replaceAll('{lang}', language).replace(/\/$/, '');
    return normalise(written) !== normalise(bookingUrl);
  });
  if (differs) warn('settingOverrides', { file, path: ['url'] }, { name: 'BOOKING_URL', written: bookingUrl });
}

export function checkEmailKeys({ content: { withheld, find }, warn }: CheckContext, emailKeys: object): void {
  const file = getEntryFile(emailContent);
  if (withheld.some(({ entry }) => entry.contentType === emailContent))
    return warn('emailStaysOn', { file, path: ['enabled'] });
  const own = find(emailContent);
  for (const [key, name] of Object.entries(EMAIL_SETTINGS)) {
    const written = String(valueAt(emailKeys, [key]));
    if (own && valueAt(own, [key]) !== written) warn('settingOverrides', { file, path: [key] }, { name, written });
  }
}
