import clsx from 'clsx';
import { useTranslations, type Messages } from 'next-intl';
import { useDeferredValue, useEffect, useMemo, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { IntlProvider } from 'use-intl/react';
import { addToMessage } from '@/lib/email/question';
import { joinFacts } from '@/lib/format';
import { createSearch, type SearchEngine } from '@/lib/search/engine';
import type { SearchIndex, SearchResult } from '@/lib/search/types';
import styles from './search-results.module.css';

const MAX_RESULTS = 10;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** The arrow keys move the focus from the field through the results. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const focusable = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a, button')];
  const next = step && focusable[focusable.indexOf(event.target as HTMLElement) + step];
  if (!next || event.nativeEvent.isComposing) return;
  event.preventDefault();
  next.focus();
}

interface SearchResultsProps {
  query: string;
  /** Receives what the dialog's status line should say about the results. */
  onStatus(status: string | undefined): void;
  /** Closes the dialog, which a navigation within the current page would leave open. */
  onLeave(): void;
}

function Result({ result: { section, getExcerpt } }: { result: SearchResult }): ReactNode {
  const { title, page, label } = section;
  const place = joinFacts(...new Set([page, label].filter((name) => name !== title)));
  return (
    <>
      <span className={styles.title}>{`${title} `}</span>
      {place && <span className="label">{`${place} `}</span>}
      <span className={clsx('small', styles.excerpt)}>
        {getExcerpt().map(({ text, isMatch }, position) =>
          isMatch ? <mark key={position}>{text}</mark> : <span key={position}>{text}</span>,
        )}
      </span>
    </>
  );
}

interface AnswersProps extends SearchResultsProps {
  search: SearchEngine;
  askHref: string;
}

function Answers({ search, askHref, query, onStatus, onLeave }: AnswersProps): ReactNode {
  const t = useTranslations('siteSearch');
  const deferredQuery = useDeferredValue(query);
  const results = useMemo(() => search.findAnswers(deferredQuery), [search, deferredQuery]);

  function describeCount(count: number): string {
    if (count > MAX_RESULTS) return t('best', { shown: MAX_RESULTS, count });
    return count > 0 ? t('count', { count }) : t('nothing');
  }
  const status = results && describeCount(results.length);
  useEffect(() => onStatus(status), [onStatus, status]);
  if (!results) return null;

  function closeOnSamePage({ currentTarget }: MouseEvent<HTMLAnchorElement>): void {
    if (currentTarget.pathname === location.pathname) onLeave();
  }

  /** This is no link, because a new tab would not have this tab's draft. */
  function ask(): void {
    addToMessage(query);
    onLeave();
    location.assign(askHref);
  }

  return (
    <>
      <ul className={styles.results}>
        {results.slice(0, MAX_RESULTS).map((result, index) => (
          <li key={index}>
            <a href={result.href} onClick={closeOnSamePage}>
              <Result result={result} />
            </a>
          </li>
        ))}
      </ul>
      <p className={clsx(styles.ask, results.length > 0 && styles.afterResults)}>
        {results.length > 0 && <span className="small">{t('notFound')}</span>}
        <button type="button" className={results.length > 0 ? 'text-link' : 'button'} onClick={ask}>
          {t('ask')}
        </button>
      </p>
    </>
  );
}

export interface LoadedSearch {
  Results(props: SearchResultsProps): ReactNode;
  moveFocus: typeof moveFocus;
}

/** Builds the search from its index, and returns the parts of the dialog that need it. */
export async function prepareSearch(index: SearchIndex): Promise<LoadedSearch> {
  const search = await createSearch(index);
  function Results(props: SearchResultsProps): ReactNode {
    return (
      <IntlProvider locale={index.locale} messages={index.messages as unknown as Messages}>
        <Answers {...props} search={search} askHref={index.askHref} />
      </IntlProvider>
    );
  }
  return { Results, moveFocus };
}
