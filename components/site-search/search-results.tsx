import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TextSearch } from './use-text-search';
import styles from './search.module.css';

const MOST_SHOWN = 20;

interface SearchResultsProps {
  query: string;
  search: TextSearch;
  /** A result on the page behind the dialog was chosen, so no other page will take its place. */
  onSamePage(): void;
}

export function SearchResults({ query, search: { state, results }, onSamePage }: SearchResultsProps): ReactNode {
  const t = useTranslations('siteSearch');

  function status(): string {
    if (state === 'failed' || (state === 'loading' && query)) return t(state);
    if (!results) return t('hint');
    if (results.length > MOST_SHOWN) return t('best', { shown: MOST_SHOWN, count: results.length });
    return results.length > 0 ? t('count', { count: results.length }) : t('nothing');
  }

  return (
    <>
      <p role="status" className={clsx('small', styles.status)}>
        {status()}
      </p>
      <ul className={styles.results}>
        {results?.slice(0, MOST_SHOWN).map(({ href, title, section, excerpt }, index) => (
          <li key={index}>
            <a
              href={href}
              onClick={({ currentTarget }) => currentTarget.pathname === location.pathname && onSamePage()}
            >
              <span className={styles.title}>{`${title} `}</span>
              {section && <span className="label">{`${section} `}</span>}
              <span className={clsx('small', styles.excerpt)}>
                {excerpt().map(({ text, found }, place) =>
                  found ? <mark key={place}>{text}</mark> : <span key={place}>{text}</span>,
                )}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
