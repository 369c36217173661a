import { useState, type ReactNode } from 'react';
import { useUser } from '../account/session';
import { collectionIcon, collectionLabel } from '../app/menu';
import { MENU_HREF, historyHref, newEntryHref } from '../app/routes';
import { useUnsavedDrafts } from '../changes/unsaved-drafts';
import { getCollection } from '../entries/collections';
import { listEntries } from '../entries/list-entries';
import { useSite } from '../entries/site';
import { t } from '../language';
import { createMatcher, fold } from '../search/matching';
import { Icon, Screen, SearchBox } from '../ui';
import { EntryRow } from './entry-row';

/** A shorter list fits on a screen, and needs no search. */
const MIN_ENTRIES_TO_SEARCH = 7;

export default function ListScreen({ collectionName }: { collectionName: string }): ReactNode {
  const entries = listEntries(useSite(), getCollection(collectionName));
  const drafts = useUnsavedDrafts().filter((draft) => draft.collectionName === collectionName);
  const { canWrite } = useUser();
  const [query, setQuery] = useState('');
  const matches = createMatcher(query);
  const shown = entries.filter(({ title }) => matches(fold(title)));
  const newButton = canWrite && (
    <a className="ed-button ed-primary" href={newEntryHref(collectionName)}>
      <Icon name="add" /> {t('entries.new', { collection: collectionName })}
    </a>
  );
  return (
    <Screen
      title={collectionLabel(collectionName)}
      back={{ href: MENU_HREF, label: t('nav.content') }}
      actions={newButton}
    >
      {entries.length >= MIN_ENTRIES_TO_SEARCH && (
        <SearchBox label={t('entries.search')} value={query} onChange={setQuery} />
      )}
      {shown.length > 0 ? (
        <ul className="ed-rows">
          {shown.map((entry) => (
            <li key={entry.id}>
              <EntryRow entry={entry} hasDraft={drafts.some(({ id }) => id === entry.id)} />
            </li>
          ))}
        </ul>
      ) : (
        <p className="ed-empty" role="status">
          <Icon name={collectionIcon(collectionName)} />
          {query ? t('search.results', { count: 0 }) : t('entries.empty')}
        </p>
      )}
      <a className="ed-link" href={historyHref(collectionName)}>
        <Icon name="history" /> {t('entries.history')}
      </a>
    </Screen>
  );
}
