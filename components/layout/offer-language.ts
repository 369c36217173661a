/**
 * Offers the first of our languages in the browser's list, unless the guest has chosen one or declined. It decides
 * before the first paint, so that the hint can take a line of its own without moving the page.
 */
export function offerLanguage(languages: readonly string[]): void {
  const root = document.documentElement;
  try {
    if (languages.includes(localStorage.getItem('lang') ?? '') || localStorage.getItem('languageHint')) return;
  } catch {
    // Storage is denied, so nothing is known to have been chosen.
  }
  const base = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const match = (tag: string): string | undefined =>
    languages.find((own) => own.toLowerCase() === tag.toLowerCase()) ??
    languages.find((own) => base(own) === base(tag));
  const offered = navigator.languages.map(match).find(Boolean);
  if (!offered || offered === root.lang) return;
  root.toggleAttribute('data-language-hint', true);
  root.style.setProperty(`--hint-${offered}`, 'flex');

  addEventListener('click', ({ target }) => {
    if (!(target instanceof Element && target.closest('[data-dismiss-hint]'))) return;
    root.removeAttribute('data-language-hint');
    root.style.removeProperty(`--hint-${offered}`);
    document.querySelector('main')?.focus({ preventScroll: true });
    try {
      localStorage.setItem('languageHint', 'dismissed');
    } catch {
      // Storage is denied or full: the next page asks again.
    }
  });
}
