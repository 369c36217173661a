// The preview renders server components in a browser, without Next. scripts/editor/bundle.ts aliases
// `next/navigation`, `next-intl` and `next-intl/server` to this module, which provides what pages use of them.
import type { ReactNode } from 'react';

export { createTranslator, useLocale, useMessages, useTranslations } from 'use-intl';

let currentLocale = '';

export function setRequestLocale(locale: string): void {
  currentLocale = locale;
}

export async function getLocale(): Promise<string> {
  return currentLocale;
}

/** Server and client components share one React tree here, so a provider must not narrow the messages. */
export function NextIntlClientProvider({ children }: { children: ReactNode }): ReactNode {
  return children;
}

export function notFound(): never {
  throw new Error('The site has no such page.');
}
