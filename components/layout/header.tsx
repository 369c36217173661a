import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SearchDialog } from '@/components/site-search/search-dialog';
import { BookingLink } from '@/components/stay-search/booking-link';
import { mainNavigation } from '@/lib/routing/navigation';
import { pageHref } from '@/lib/routing/routes';
import { searchIndexHref } from '@/lib/search/types';
import type { PageDescriptor } from '@/lib/seo/describe-page';
import { getDesign } from '@/lib/source/content';
import { Brand } from './brand';
import { HeaderLinks } from './header-links';
import styles from './header.module.css';
import { LanguageSelector } from './language-selector';
import { MobileMenu } from './mobile-menu';
import { ThemeToggle } from './theme';

/** If the labels have more letters than this in total, they get a smaller font on laptops, or on every screen. */
const COMPACT_ABOVE_LETTERS = { laptop: 36, always: 56 };

export function Header({ page }: { page: PageDescriptor }): ReactNode {
  const t = useTranslations('navigation');
  const search = useTranslations('siteSearch');
  const searchLabels = {
    title: search('title'),
    close: search('close'),
    hint: search('hint'),
    loading: search('loading'),
    failed: search('failed'),
  };
  const { isDark, hasTopStrip } = getDesign();
  const items = mainNavigation(page.locale);
  const letters = items.map(({ label }) => label).join('').length;
  const className = clsx(
    'part-header standout',
    styles.header,
    hasTopStrip && styles.belowStrip,
    letters > COMPACT_ABOVE_LETTERS.laptop && ['part-long-menu', styles.compact],
    letters > COMPACT_ABOVE_LETTERS.always && styles.alwaysCompact,
  );
  return (
    <header className={className}>
      <Brand href={pageHref(page.locale, 'home')} isOnDark={isDark.header} className={styles.brand} />
      <HeaderLinks items={items} trail={page.trail} />
      <div className={clsx('part-tools no-print', styles.tools)}>
        <SearchDialog indexHref={searchIndexHref(page.locale)} labels={searchLabels} />
        <LanguageSelector page={page} />
        <ThemeToggle className={clsx('js-only', styles.theme)} toDark={t('toDark')} toLight={t('toLight')} />
        <BookingLink className={clsx('button outline', styles.book)}>{t('book')}</BookingLink>
        <div className={clsx('part-menu', styles.menuSlot)}>
          <MobileMenu page={page} />
        </div>
      </div>
    </header>
  );
}
