import type { HTMLElement } from 'node-html-parser';
import { THEME_URL } from '@/lib/theme/assets';
import { RIGHT_TO_LEFT, compileCriticalCss, type CriticalCss } from './critical-css';
import { createClassFinder } from './script-classes';

/** With no style sheet to wait for, Chrome would paint a half-parsed page, whose content then moves. */
function blockPaintUntil(id: string): string {
  return `<link rel="expect" href="#${id}" blocking="render">`;
}

/** The id of an element that follows the first screen: the third section's, or else the end of the page. */
function findEndOfFirstScreen(page: HTMLElement): string | undefined {
  const sections = page.querySelector('main')?.children.filter(({ tagName }) => tagName === 'SECTION') ?? [];
  return (sections.slice(2).find(({ id }) => /^[\w-]+$/.test(id)) ?? page.getElementById('page-end'))?.id;
}

function getHtmlClasses(page: HTMLElement): string[] {
  const elements = page.getElementsByTagName('*');
  const classes = elements.flatMap((element) => element.classList.value);
  return elements.some((element) => element.getAttribute('dir') === 'rtl') ? [...classes, RIGHT_TO_LEFT] : classes;
}

/**
 * Returns a function that inlines the CSS rules that a page's HTML and scripts can use. The page then needs none of its
 * style sheets. docs/developer/performance.md says why plain links, Next's `inlineCss` and beasties are not used.
 */
export function createStyleInliner(readFile: (href: string) => string): (page: HTMLElement, payload: string) => void {
  const compiledSheets = new Map<string, CriticalCss>();
  const findScriptClasses = createClassFinder(readFile);

  function getCriticalCss(link: HTMLElement, classes: Set<string>): string {
    const href = link.getAttribute('href') ?? '';
    const compiled = compiledSheets.get(href) ?? compileCriticalCss(readFile(href));
    compiledSheets.set(href, compiled);
    return compiled(classes);
  }

  return (page, payload) => {
    const allLinks = page.getElementsByTagName('link');
    const links = allLinks.filter((link) => link.getAttribute('rel') === 'stylesheet');
    const themeLinks = links.filter((link) => link.getAttribute('href')?.startsWith(THEME_URL));
    const siteLinks = links.filter((link) => !themeLinks.includes(link));
    const [firstLink] = siteLinks;
    if (!firstLink) return;

    const classes = new Set([...getHtmlClasses(page), ...findScriptClasses(payload)]);
    const inline = (id: string, sheets: HTMLElement[]): string =>
      `<style id="${id}">${sheets.map((link) => getCriticalCss(link, classes)).join('')}</style>`;
    const endId = findEndOfFirstScreen(page);
    if (endId) firstLink.insertAdjacentHTML('beforebegin', blockPaintUntil(endId));
    firstLink.insertAdjacentHTML('beforebegin', inline('critical-css', siteLinks));
    // A design overrides the components, so it must also follow the sheets of those that load later.
    if (themeLinks.length > 0)
      page.querySelector('head')?.insertAdjacentHTML('beforeend', inline('theme-css', themeLinks));

    // The links have to stay, or React would load the sheets when it hydrates.
    for (const link of links) link.setAttribute('disabled', '');
    for (const link of allLinks.filter((other) => other.getAttribute('as') === 'style')) link.remove();
  };
}
