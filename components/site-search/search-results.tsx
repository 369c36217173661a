import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TextSearch } from './use-text-search';
import styles from './search.module.css';

const MAX_RESULTS = 20;

interface SearchResultsProps {
  query: string;
  search: TextSearch;
  /** Called when the chosen result is on the current page, where no navigation will close the dialog. */
  onSamePage(): void;
}

export function SearchResults({ query, search: { state, results }, onSamePage }: SearchResultsProps): ReactNode {
  const t = useTranslations('siteSearch');

  function status(): string {
    if (state === 'failed' || (state === 'loading' && query)) return t(state);
    if (!results) return t('hint');
    if (results.length > MAX_RESULTS) return t('best', { shown: MAX_RESULTS, count: results.length });
    return results.length > 0 ? t('count', { count: results.length }) : t('nothing');
  }

  return (
    <>
      <p role="status" className={clsx('small', styles.status)}>
        {status()}
      </p>
      <ul className={styles.results}>
        {results?.slice(0, MAX_RESULTS).map(({ href, title, section, excerpt }, index) => (
          <li key={index}>
            <a
              href={href}
              onClick={({ currentTarget }) => currentTarget.pathname === location.pathname && onSamePage()}
            >
              <span className={styles.title}>{`${title} `}</span>
              {section && <span className="label">{`${section} `}</span>}
              <span className={clsx('small', styles.excerpt)}>
                {excerpt().map(({ text, isMatch }, position) =>
                  isMatch ? <mark key={position}>{text}</mark> : <span key={position}>{text}</span>,
                )}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
