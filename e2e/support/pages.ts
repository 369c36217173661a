import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'node-html-parser';
import { type Locale } from '@/i18n/locales';
import { searchIndexHref, type SearchIndex } from '@/lib/search/types';
import { getRoutes, routeHref } from '@/lib/routing/routes';
import { getLanguages } from '@/lib/source/content';
import { getSettings } from '@/lib/source/settings';

export function pagesIn(locale: Locale) {
  return getRoutes().map((route) => ({ route, locale, href: routeHref(locale, route.path) }));
}

export function allPages() {
  return getLanguages().flatMap(pagesIn);
}

/** One page of each kind, taking the languages in turn. */
export function onePageOfEachType() {
  return getRoutes()
    .filter((route, index, routes) => !route.canonical && routes.findIndex(({ page }) => page === route.page) === index)
    .map((route, index) => {
      const locale = getLanguages()[(index + 3) % getLanguages().length];
      return { route, locale, href: routeHref(locale, route.path) };
    });
}

export function exportedPath(file: string): string {
  return path.join(getSettings().outDir, file);
}

export function readHtml(href: string): string {
  return readFileSync(exportedPath(`${href}.html`), 'utf8');
}

const parsed = new Map<string, ReturnType<typeof parse>>();

/** A page as a crawler gets it. */
export function readPage(href: string) {
  const key = exportedPath(href);
  if (!parsed.has(key)) parsed.set(key, parse(readHtml(href)));
  return parsed.get(key);
}

/** All that a page says to a guest or a search engine, on one line. */
export function textOf(href: string): string {
  const page = parse(readHtml(href), { blockTextElements: { script: false, style: false } });
  const labels = page
    .querySelectorAll('meta[name=description], [alt], [aria-label], [placeholder]')
    .flatMap((node) =>
      ['content', 'alt', 'aria-label', 'placeholder'].flatMap((name) => node.getAttribute(name) ?? []),
    );
  const texts = page.querySelectorAll('*').flatMap((node) => node.childNodes.filter((child) => child.nodeType === 3));
  return [...texts.map(({ text }) => text), ...labels].join(' ').replace(/\s+/g, ' ');
}

export function readSearchIndex(locale: string): SearchIndex {
  return JSON.parse(readFileSync(exportedPath(searchIndexHref(locale)), 'utf8'));
}
