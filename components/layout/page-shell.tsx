import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Thing } from 'schema-dts';
import { scriptJson } from '@/lib/browser/inline-script';
import type { PageDescriptor } from '@/lib/seo/describe-page';
import { structuredData } from '@/lib/seo/structured-data';
import { getDesign } from '@/lib/source/content';
import { BackToTop } from './back-to-top';
import { Footer } from './footer';
import { Header } from './header';
import { LanguageHint } from './language-hint';
import styles from './page-shell.module.css';
import { HydrationMarker } from './hydration-marker';
import { ScrollReveals } from './scroll-reveals';
import { TopStrip } from './top-strip';

function JsonLd({ jsonLdNodes }: { jsonLdNodes: Thing[] }): ReactNode {
  const json = scriptJson({ '@context': 'https://schema.org', '@graph': jsonLdNodes });
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}

/** The header, footer and the rest around a page's content. Unlike a layout, it can render links that depend on the page. */
export function PageShell({ page, children }: { page: PageDescriptor; children: ReactNode }): ReactNode {
  const t = useTranslations('navigation');
  return (
    <>
      <a href="#main" className={clsx('button no-print', styles.skip)}>
        {t('skip')}
      </a>
      <LanguageHint page={page} />
      {getDesign().hasTopStrip && <TopStrip />}
      <Header page={page} />
      <main id="main" tabIndex={-1} data-path={page.route.path}>
        {children}
      </main>
      <Footer page={page} />
      {/* The first paint of a short page waits for this: see scripts/build/inline-styles.ts. Chrome waits only for an element's start. */}
      <span id="page-end" hidden />
      <BackToTop label={t('backToTop')} />
      <JsonLd jsonLdNodes={structuredData(page)} />
      <ScrollReveals />
      <HydrationMarker />
    </>
  );
}
