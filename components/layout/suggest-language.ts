import { closestToTarget } from '@/lib/browser/closest';
import { readStored, writeStored } from '@/lib/browser/storage';

/** "pt" for "pt-BR". */
function baseLanguage(tag: string): string | undefined {
  return tag.toLowerCase().split('-')[0];
}

function findSiteLanguage(languages: readonly string[], wanted: string): string | undefined {
  return (
    languages.find((language) => language.toLowerCase() === wanted.toLowerCase()) ??
    languages.find((language) => baseLanguage(language) === baseLanguage(wanted))
  );
}

/**
 * Shows the `LanguageHint` for the first of the browser's languages that the site has, unless the guest has chosen a
 * language or closed the hint. It runs before the first paint, because the hint pushes the page down.
 */
export function suggestLanguage(languages: readonly string[]): void {
  if (languages.includes(readStored('lang') ?? '') || readStored('languageHint')) return;
  const root = document.documentElement;
  const suggested = navigator.languages.map((wanted) => findSiteLanguage(languages, wanted)).find(Boolean);
  if (!suggested || suggested === root.lang) return;
  root.toggleAttribute('data-language-hint', true);
  root.style.setProperty(`--hint-${suggested}`, 'flex');

  addEventListener('click', (event) => {
    if (!closestToTarget(event, '[data-dismiss-hint]')) return;
    root.removeAttribute('data-language-hint');
    root.style.removeProperty(`--hint-${suggested}`);
    document.querySelector('main')?.focus({ preventScroll: true });
    writeStored('languageHint', 'dismissed');
  });
}
