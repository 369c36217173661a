import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import styles from './pagination.module.css';

interface PaginationProps {
  page: number;
  pages: number;
  link: (to: number, props: ComponentProps<'a'>) => ReactNode;
}

/** The page numbers to show: all of up to seven, otherwise the first, the last and those around the current one. */
export function pageNumbers(page: number, pages: number): number[] {
  return Array.from({ length: pages }, (_, index) => index + 1).filter(
    (number) => pages <= 7 || number === 1 || number === pages || Math.abs(number - page) <= 1,
  );
}

/** On the first and last page, "previous" and "next" stay in place, dimmed and hidden from screen readers. */
export function Pagination({ page, pages, link }: PaginationProps): ReactNode {
  const t = useTranslations('blogBrowser');

  function stepLink(to: number, rel: 'prev' | 'next', children: string): ReactNode {
    if (to >= 1 && to <= pages) return link(to, { className: 'link', rel, children });
    return (
      <span aria-hidden="true" className={`label ${styles.disabled}`}>
        {children}
      </span>
    );
  }

  return (
    <nav className={clsx('no-print', styles.pagination, pages > 3 && styles.many)} aria-label={t('pages')}>
      {stepLink(page - 1, 'prev', t('previous'))}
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
      {stepLink(page + 1, 'next', t('next'))}
    </nav>
  );
}
