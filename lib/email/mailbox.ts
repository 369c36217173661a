import type { Locale } from '@/i18n/locales';
import type { Messenger } from '@/lib/browser/chat';
import { getMessengers } from '@/lib/hotel/messengers';
import { emailContent } from '@/lib/model/content-types/email';
import { telHref } from '@/lib/model/phone';
import { find, getHotel, getSiteSettings } from '@/lib/source/content';
import type { EmailKeys } from '@/lib/source/settings';

/** Where a form's message is sent, and the contact details that the guest is offered if sending fails. */
export interface Mailbox {
  /** Sent as `from_site`. */
  site: string;
  phone: string;
  phoneHref: string;
  email: string;
  messengers: Messenger[];
  /** Missing until EmailJS is set up. */
  keys?: EmailKeys;
}

/** Environment variables override email.json. */
export function getEmailKeys(): EmailKeys | undefined {
  const { serviceId, templateId, publicKey } = getSiteSettings().emailKeys ?? find(emailContent) ?? {};
  return serviceId && templateId && publicKey ? { serviceId, templateId, publicKey } : undefined;
}

export function getMailbox(locale: Locale): Mailbox {
  const { name, contact } = getHotel();
  return {
    site: name,
    phone: contact.phone,
    phoneHref: telHref(contact.phone),
    email: contact.email,
    messengers: getMessengers(locale),
    keys: getEmailKeys(),
  };
}
