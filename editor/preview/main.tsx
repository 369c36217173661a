// Renders one of the site's pages to HTML in the browser, as the build does. No script of the site runs in it.
import '@/styles/index.css';
import './preview.css';
import '../no-eval';
import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { loadMessages } from '@/lib/messages/catalogue';
import { BRAND_FOLDER } from '@/lib/model/kinds/theme';
import { PAGES, routesOf } from '@/lib/model/routes';
import { forgetContent, getContent, getHotel, getTheme } from '@/lib/source/content';
import { themeCss } from '@/lib/theme/css';
import { subjectNamed } from '../entries/subjects';
import { loadPictures } from './pictures';
import { current } from './request';
import { pageOf, type RenderPage } from './route';

type Page = (props: { params: Promise<{ slug: string }> }) => ReactNode;

// An entry is previewed also where it will stand on a later page of its list.
for (const { paged } of Object.values(PAGES)) if (paged) paged.size = Number.MAX_SAFE_INTEGER;

async function fontCss(): Promise<string> {
  const { fonts } = getTheme();
  const own = fonts.languages[current.language];
  const faces = (['heading', 'body'] as const).map(async (role) => {
    const name = own?.[role] ?? own?.body ?? fonts[role];
    const url = name ? await current.urlOf(BRAND_FOLDER + name) : `/fonts/${fonts.pair}-${role}.ttf`;
    return `@font-face{font-family:${role};src:url(${url})}:root{--font-${role}:${role},sans-serif}`;
  });
  return `${(await Promise.all(faces)).join('')}:root{--font-name:heading}`;
}

export const renderPage: RenderPage = async (target, request) => {
  Object.assign(current, request);
  forgetContent();
  const { subject, id, language } = request;
  const wanted = pageOf(subjectNamed(subject));
  const route = routesOf(getContent()).find(({ page, slug = '' }) => page === wanted && slug === id);
  if (!route) {
    target.replaceChildren();
    return false;
  }
  const folder = PAGES[route.page].path.replace('{id}', '[slug]').replace(/.$/, '$&/');
  const { default: Page } = (await import(`../../app/[locale]/${folder}page.tsx`)) as { default: Page };
  let failure: unknown;
  const { prelude } = await prerender(
    <NextIntlClientProvider locale={language} messages={loadMessages(language)} timeZone={getHotel().timeZone}>
      <Page params={Promise.resolve({ slug: id })} />
    </NextIntlClientProvider>,
    { onError: (error) => void (failure = error), progressiveChunkSize: Infinity },
  );
  if (failure) throw failure;

  const template = target.ownerDocument.createElement('template');
  template.innerHTML = await new Response(prelude).text();
  for (const element of template.content.querySelectorAll('link, script, video, iframe, source')) element.remove();
  const style = Object.assign(target.ownerDocument.createElement('style'), {
    textContent: themeCss(getTheme()) + (await fontCss()),
  });
  loadPictures(template.content, target);
  target.replaceChildren(style, template.content);
  const announcement = subject === 'announcement' && target.querySelector<HTMLDialogElement>('footer dialog');
  if (announcement) target.appendChild(announcement).show();
  return true;
};
