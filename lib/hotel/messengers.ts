import type { Locale } from '@/i18n/locales';
import type { Messenger } from '@/lib/browser/chat';
import { telHref } from '@/lib/model/phone';
import { pageHref } from '@/lib/routing/routes';
import { getHotel } from '@/lib/source/content';
import { isSampleChat } from '@/lib/model/urls';

type Chat = Omit<Messenger, 'href'> & { url: string; account: string };

/** A phone number's digits, without the extension that follows ";" in a tel: URL. */
const toDigits = (phone: string): string => telHref(phone).replace(/;.*|\D/g, '');

/** The hotel's chat accounts, with their public URLs. */
export function getChats(): Chat[] {
  const { whatsapp, telegram } = getHotel().contact;
  const chats: Chat[] = [];
  if (whatsapp) {
    chats.push({ name: 'WhatsApp', icon: 'chat', account: whatsapp, url: `https://wa.me/${toDigits(whatsapp)}` });
  }
  if (telegram) {
    const path = telegram.startsWith('@') ? telegram.slice(1) : `+${toDigits(telegram)}`;
    chats.push({ name: 'Telegram', icon: 'send', account: telegram, url: `https://t.me/${path}` });
  }
  return chats;
}

/** The chat links to show. A sample account links to the site's notice page instead. */
export function getMessengers(locale: Locale): Messenger[] {
  return getChats().map(({ name, icon, account, url }) => ({
    name,
    icon,
    href: isSampleChat(account) ? pageHref(locale, 'linkNotice') : url,
  }));
}
