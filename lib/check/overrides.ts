import { bookingKind } from '@/lib/model/kinds/booking';
import { emailKind } from '@/lib/model/kinds/email';
import { problem, type Problem } from '@/lib/model/problems';
import { valueAt } from '@/lib/model/values';
import { fileOf } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';

const EMAIL_SETTINGS = {
  serviceId: 'NEXT_PUBLIC_EMAILJS_SERVICE_ID',
  templateId: 'NEXT_PUBLIC_EMAILJS_TEMPLATE_ID',
  publicKey: 'NEXT_PUBLIC_EMAILJS_PUBLIC_KEY',
};

function checkBookingUrl({ bookingUrl, languages, find }: ReadContent): Problem[] {
  const { url, format } = find(bookingKind) ?? {};
  if (bookingUrl && format === 'request') {
    return [problem('bookingUrlUnused', { file: fileOf(bookingKind), path: ['format'] }, { written: bookingUrl })];
  }
  if (!bookingUrl || !url) return [];
  const differs = languages.some((language) => {
    const written = typeof url === 'string' ? url : url[language];
    const normalise = (address = ''): string => address.replaceAll('{lang}', language).replace(/\/$/, '');
    return normalise(written) !== normalise(bookingUrl);
  });
  const place = { file: fileOf(bookingKind), path: ['url'] };
  return differs ? [problem('settingOverrides', place, { name: 'BOOKING_URL', written: bookingUrl })] : [];
}

function checkEmailKeys({ withheld, find }: ReadContent, emailKeys: object): Problem[] {
  const file = fileOf(emailKind);
  if (withheld.some(({ entry }) => entry.kind === emailKind)) {
    return [problem('emailStaysOn', { file, path: ['enabled'] })];
  }
  const own = find(emailKind);
  return Object.entries(EMAIL_SETTINGS).flatMap(([key, name]) => {
    const written = String(valueAt(emailKeys, [key]));
    return own && valueAt(own, [key]) !== written
      ? problem('settingOverrides', { file, path: [key] }, { name, written })
      : [];
  });
}

/** Warns wherever the content and a setting disagree, so that one of them has no effect. */
export function checkOverrides(content: ReadContent, emailKeys?: object): Problem[] {
  return [...checkBookingUrl(content), ...(emailKeys ? checkEmailKeys(content, emailKeys) : [])];
}
