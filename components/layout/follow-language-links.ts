import { closestToTarget } from '@/lib/browser/closest';
import { LANGUAGE_COOKIE, writeStored } from '@/lib/browser/storage';

const SECONDS_PER_DAY = 86_400;

function rememberLanguage(language: string): void {
  writeStored('lang', language);
  try {
    const maxAge = LANGUAGE_COOKIE.days * SECONDS_PER_DAY;
    document.cookie = `${LANGUAGE_COOKIE.name}=${language};path=/;max-age=${maxAge};samesite=lax`;
  } catch {
    // Cookies are blocked. The link still changes the language.
  }
}

/** A link to another language keeps the page's query and hash, and the choice is remembered. */
export function followLanguageLinks(): void {
  for (const type of ['click', 'auxclick']) {
    addEventListener(type, (event) => {
      const link = closestToTarget<HTMLAnchorElement>(event, 'a[data-language]');
      if (!link) return;
      link.search = location.search;
      link.hash = location.hash;
      rememberLanguage(link.hreflang);
    });
  }
}
