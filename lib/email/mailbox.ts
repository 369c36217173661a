import type { Locale } from '@/i18n/locales';
import type { Messenger } from '@/lib/browser/chat';
import { getMessengers } from '@/lib/hotel/messengers';
import { emailKind } from '@/lib/model/kinds/email';
import { telHref } from '@/lib/model/phone';
import { find, getHotel, getSiteSettings } from '@/lib/source/content';
import type { EmailKeys } from '@/lib/source/settings';

/** Where a form's message goes, and what the guest is offered when it cannot. */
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

/** The settings win over email.json. */
export function getEmailKeys(): EmailKeys | undefined {
  const { serviceId, templateId, publicKey } = getSiteSettings().emailKeys ?? find(emailKind) ?? {};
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
