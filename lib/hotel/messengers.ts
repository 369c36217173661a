import type { Locale } from '@/i18n/locales';
import type { Messenger } from '@/lib/browser/chat';
import { telHref } from '@/lib/model/phone';
import { pageHref } from '@/lib/routing/routes';
import { getHotel } from '@/lib/source/content';
import { isSampleChat } from '@/lib/model/addresses';

const digitsOf = (phone: string): string => telHref(phone).replace(/;.*|\D/g, '');

/** The hotel's chats, by their public addresses. */
export function getChats(): (Omit<Messenger, 'href'> & { url: string; account: string })[] {
  const { whatsapp, telegram } = getHotel().contact;
  const telegramPath = telegram?.startsWith('@') ? telegram.slice(1) : `+${digitsOf(telegram ?? '')}`;
  return [
    ...(whatsapp
      ? [{ name: 'WhatsApp', icon: 'chat', account: whatsapp, url: `https://wa.me/${digitsOf(whatsapp)}` } as const]
      : []),
    ...(telegram
      ? [{ name: 'Telegram', icon: 'send', account: telegram, url: `https://t.me/${telegramPath}` } as const]
      : []),
  ];
}

/** Where their links lead: a sample account gives way to the local notice. */
export function getMessengers(locale: Locale): Messenger[] {
  return getChats().map(({ name, icon, account, url }) => ({
    name,
    icon,
    href: isSampleChat(account) ? pageHref(locale, 'linkNotice') : url,
  }));
}
