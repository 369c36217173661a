import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { collectionIcon } from '../app/menu';
import { entryHref } from '../app/routes';
import { getLanguages, useSite } from '../entries/site';
import { BREADCRUMB_SEPARATOR, fullBreadcrumbs } from '../forms/breadcrumbs';
import { t } from '../language';
import { Icon, Screen, SearchBox } from '../ui';
import { fold } from './matching';
import { buildSearchIndex, search } from './search-index';

const MAX_RESULTS = 40;
const CHARACTERS_BEFORE_MATCH = 30;
const EXCERPT_LENGTH = 160;

/** The part of a long text around the query's first word. */
function toExcerpt(text: string, query: string): string {
  const position = fold(text).indexOf(fold(query).split(/\s+/)[0] ?? '');
  const start = text.lastIndexOf(' ', position - CHARACTERS_BEFORE_MATCH) + 1;
  return (start > 0 ? '…' : '') + text.slice(start, start + EXCERPT_LENGTH);
}

export default function SearchScreen(): ReactNode {
  const site = useSite();
  // The browser's history keeps the query, so that Back returns to the results.
  const [input, setInput] = useState<string>(history.state?.query ?? '');
  const query = useDeferredValue(input.trim());
  const index = useMemo(() => buildSearchIndex(site), [site]);
  const results = query ? search(index, query, getLanguages(site)) : [];
  return (
    <Screen title={t('nav.search')}>
      <SearchBox label={t('search.label')} value={input} onChange={setInput} autoFocus />
      <p className="ed-muted" role="status">
        {query ? t('search.results', { count: results.length }) : t('search.hint')}
      </p>
      {results.length > 0 && (
        <ul className="ed-rows" onClick={() => history.replaceState({ query }, '')}>
          {results.slice(0, MAX_RESULTS).map((item) => {
            const href = entryHref(item.collection.name, item.id, item.path);
            return (
              <li key={href}>
                <a className="ed-row" href={href}>
                  <Icon name={collectionIcon(item.collection.name)} />
                  <span className="ed-row-text">
                    <strong>{fullBreadcrumbs(item, site).join(BREADCRUMB_SEPARATOR)}</strong>
                    {item.text && <small className="ed-excerpt">{toExcerpt(item.text, query)}</small>}
                  </span>
                </a>
              </li>
            );
          })}
        </ul>
      )}
      {results.length > MAX_RESULTS && <p className="ed-muted">{t('search.more', { count: MAX_RESULTS })}</p>}
    </Screen>
  );
}
