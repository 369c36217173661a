import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import styles from './pagination.module.css';

interface PaginationProps {
  page: number;
  pages: number;
  link: (to: number, props: ComponentProps<'a'>) => ReactNode;
  className?: string;
}

/** The pages to offer: all of a few, and of many the first, the last and those around the current one. */
export function pageNumbers(page: number, pages: number): number[] {
  return Array.from({ length: pages }, (_, index) => index + 1).filter(
    (number) => pages <= 7 || number === 1 || number === pages || Math.abs(number - page) <= 1,
  );
}

/** Only another page is a link. A step that leads nowhere keeps its place, dimmed and unannounced. */
export function Pagination({ page, pages, link, className }: PaginationProps): ReactNode {
  const t = useTranslations('blogBrowser');

  const step = (to: number, rel: 'prev' | 'next', children: string): ReactNode =>
    to >= 1 && to <= pages ? (
      link(to, { className: 'link', rel, children })
    ) : (
      <span aria-hidden="true" className={`label ${styles.end}`}>
        {children}
      </span>
    );

  return (
    <nav className={clsx('no-print', styles.pagination, pages > 3 && styles.many, className)} aria-label={t('pages')}>
      {step(page - 1, 'prev', t('previous'))}
      <ol>
        {pageNumbers(page, pages).map((number, index, shown) => (
          <li key={number} className={number - (shown[index - 1] ?? 0) > 1 ? styles.afterGap : undefined}>
            {number === page ? (
              <span className="chip" aria-current="page">
                {number}
              </span>
            ) : (
              link(number, { className: 'chip', 'aria-label': t('page', { number }), children: number })
            )}
          </li>
        ))}
      </ol>
      {step(page + 1, 'next', t('next'))}
    </nav>
  );
}
