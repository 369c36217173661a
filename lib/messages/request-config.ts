// next-intl's request configuration, which next.config.ts points it to.
import { locale as localeParam } from 'next/root-params';
import { getRequestConfig } from 'next-intl/server';
import { getHotel, getLanguages } from '@/lib/source/content';
import { loadMessages } from './catalogue';
import { failBuild } from './translator';

export default getRequestConfig(async (request) => {
  const wanted: unknown = request.locale ?? (await localeParam());
  const locale = getLanguages().find((language) => language === wanted) ?? getLanguages()[0];
  return { locale, messages: loadMessages(locale), timeZone: getHotel().timeZone, onError: failBuild };
});
