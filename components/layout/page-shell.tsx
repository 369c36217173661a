import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { JsonLd } from '@/components/ui/json-ld';
import type { PageDescriptor } from '@/lib/seo/describe-page';
import { structuredData } from '@/lib/seo/structured-data';
import { Announcement } from './announcement';
import { BackToTop } from './back-to-top';
import { Footer } from './footer';
import { Header } from './header';
import { LanguageHint } from './language-hint';
import styles from './page-shell.module.css';
import { ReadyMark } from './ready-mark';
import { Reveals } from './reveals';

/** On the home page the announcement opens by itself, after this long. */
const ANNOUNCEMENT_DELAY_MS = 800;

interface PageShellProps {
  page: PageDescriptor;
  children: ReactNode;
}

/** Everything around a page's own content. It knows the page, so the current link and the language links are in the HTML. */
export function PageShell({ page, children }: PageShellProps): ReactNode {
  const t = useTranslations('navigation');
  const isHome = page.route.page === 'home';
  return (
    <>
      <a href="#main" className={clsx('button no-print', styles.skip)}>
        {t('skip')}
      </a>
      <LanguageHint page={page} />
      <Header page={page} />
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <Footer
        className={isHome ? styles.seamless : undefined}
        plainMap={page.route.page === 'contact'}
        announcement={<Announcement opensAfter={isHome ? ANNOUNCEMENT_DELAY_MS : undefined} />}
      />
      {/* The first paint waits for this: see scripts/build/inline-styles.ts. Chrome waits only for an element's start. */}
      <span id="page-end" hidden />
      <BackToTop label={t('backToTop')} />
      <JsonLd things={structuredData(page)} />
      <Reveals />
      <ReadyMark />
    </>
  );
}
