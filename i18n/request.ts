import { locale as localeParam } from 'next/root-params';
import { getRequestConfig } from 'next-intl/server';
import { loadMessages } from '@/lib/messages/catalogue';
import { failBuild } from '@/lib/messages/translator';
import { getHotel, getLanguages } from '@/lib/source/content';

export default getRequestConfig(async (request) => {
  const wanted: unknown = request.locale ?? (await localeParam());
  const locale = getLanguages().find((language) => language === wanted) ?? getLanguages()[0];
  return { locale, messages: loadMessages(locale), timeZone: getHotel().timeZone, onError: failBuild };
});
