import { SETTING_NAMES } from '@/lib/source/settings';

export const SITE_URL = 'https://karcam.example';
export const ENGINE_ORIGIN = 'https://booking.example';
export const EMAIL_KEYS = { serviceId: 'service_test', templateId: 'template_test', publicKey: 'public_test' };

/** A variable that is set, even to nothing, wins over the developer's .env. */
export const NO_SETTINGS = Object.fromEntries(SETTING_NAMES.map((name) => [name, '']));

/** For the tests and the benchmark: a site with an address, a booking engine and EmailJS keys, none of them real. */
export const TRIAL_SETTINGS = {
  ...NO_SETTINGS,
  SITE_URL,
  BOOKING_URL: `${ENGINE_ORIGIN}/{lang}`,
  NEXT_PUBLIC_EMAILJS_SERVICE_ID: EMAIL_KEYS.serviceId,
  NEXT_PUBLIC_EMAILJS_TEMPLATE_ID: EMAIL_KEYS.templateId,
  NEXT_PUBLIC_EMAILJS_PUBLIC_KEY: EMAIL_KEYS.publicKey,
};
