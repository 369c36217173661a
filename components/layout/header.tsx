import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SearchDialog } from '@/components/site-search/search-dialog';
import { BookingLink } from '@/components/stay-search/booking-link';
import { ClientMessages } from '@/components/ui/client-messages';
import { Disclosure } from '@/components/ui/disclosure';
import { Icon } from '@/components/ui/icon';
import { mainNavigation } from '@/lib/routing/navigation';
import { pageHref } from '@/lib/routing/routes';
import type { PageDescriptor } from '@/lib/seo/describe-page';
import { getHotel, getTheme } from '@/lib/source/content';
import { typefacesOf } from '@/lib/theme/fonts';
import { headerFit } from '@/lib/theme/header-fit';
import { Brand } from './brand';
import styles from './header.module.css';
import { LanguageSelector } from './language-selector';
import { MobileMenu } from './mobile-menu';
import { NavAnchor } from './nav-anchor';
import { ThemeToggle } from './theme';

/** Beyond this many letters in its links, as in Russian, the bar is set tighter on a laptop. */
const LETTERS_THAT_FIT = 36;

export function Header({ page }: { page: PageDescriptor }): ReactNode {
  const t = useTranslations('navigation');
  const { locale, trail } = page;
  const items = mainNavigation(locale);
  const isCrowded = items.map(({ label }) => label).join('').length > LETTERS_THAT_FIT;
  const { heading, body } = typefacesOf(getTheme(), locale);
  const links = items.map((item) => ({ label: item.label, isGroup: 'links' in item }));
  const fit = headerFit(
    { links, book: t('book'), name: getHotel().name, language: locale },
    { heading: heading[0], body: body[0] },
  );
  return (
    <header className={clsx('night', styles.header, isCrowded && styles.crowded)} data-fit={fit}>
      <Brand href={pageHref(locale, 'home')} className={styles.brand} />
      <nav className={clsx('caps no-print', styles.nav)} aria-label={t('label')}>
        <ul>
          {items.map((item) => (
            <li key={item.label}>
              {'links' in item ? (
                <Disclosure className={styles.dropdown}>
                  <summary data-current={item.links.some((link) => link.href === trail.at(-1)?.href) || undefined}>
                    {item.label}
                    <Icon name="down" />
                  </summary>
                  <ul>
                    {item.links.map((link) => (
                      <li key={link.href}>
                        <NavAnchor link={link} trail={trail} />
                      </li>
                    ))}
                  </ul>
                </Disclosure>
              ) : (
                <NavAnchor link={item} trail={trail} />
              )}
            </li>
          ))}
        </ul>
      </nav>
      <div className={clsx('no-print', styles.tools)}>
        <ClientMessages namespaces={['siteSearch']}>
          <SearchDialog />
        </ClientMessages>
        <LanguageSelector page={page} />
        <ThemeToggle className={clsx('js-only', styles.theme)} toDark={t('toDark')} toLight={t('toLight')} />
        <BookingLink className={clsx('button outline', styles.book)}>{t('book')}</BookingLink>
        <MobileMenu page={page} />
      </div>
    </header>
  );
}
