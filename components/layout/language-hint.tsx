import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ContentIcon } from '@/components/ui/content-icon';
import { Icon } from '@/components/ui/icon';
import { hasBuiltInMessages } from '@/i18n/interface';
import { languageName } from '@/i18n/locales';
import { getTranslator } from '@/lib/messages/translator';
import { routeHref } from '@/lib/routing/routes';
import { INTERFACE_MESSAGES } from '@/lib/model/message-keys';
import type { PageDescriptor } from '@/lib/seo/describe-page';
import { getLanguages } from '@/lib/source/content';
import styles from './page-shell.module.css';

/** Renders a hidden bar that links to each other language. suggest-language.ts reveals at most one of them. */
export function LanguageHint({ page }: { page: PageDescriptor }): ReactNode {
  return getLanguages()
    .filter((locale) => locale !== page.locale)
    .map((locale) => {
      const t = getTranslator(locale);
      // An untranslated message would wrongly say "in English", so the language's name replaces it.
      const isFallback =
        !hasBuiltInMessages(locale) && t('languageHint.offer') === INTERFACE_MESSAGES.get('languageHint.offer');
      const offer = isFallback ? languageName(locale) : t('languageHint.offer');
      return (
        <aside
          key={locale}
          className={clsx('standout no-print', styles.hint)}
          style={{ display: `var(--hint-${locale}, none)` }}
          lang={locale}
          aria-label={offer}
        >
          <a href={routeHref(locale, page.route.path)} hrefLang={locale} className="plain-link" data-language="">
            <ContentIcon name="globe" />
            <bdi>{offer}</bdi>
          </a>
          <button type="button" aria-label={t('languageHint.dismiss')} data-dismiss-hint="">
            <Icon name="close" />
          </button>
        </aside>
      );
    });
}
