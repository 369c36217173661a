import isEqual from 'fast-deep-equal';
import type { ReactNode } from 'react';
import { collectionLabel } from '../app/menu';
import { entryHref } from '../app/routes';
import { readEntry } from '../entries/entry-files';
import { getEntryTitle } from '../entries/list-entries';
import { getLanguages, useSite } from '../entries/site';
import type { FormValue } from '../entries/values';
import { BREADCRUMB_SEPARATOR, fieldBreadcrumbs } from '../forms/breadcrumbs';
import { t } from '../language';
import type { Commit } from '../repository/host';
import { ChangedValue, isProse } from './changed-value';
import type { EntryChange } from './commit-changes';
import { listDifferences, type Difference } from './differences';
import { RestoreButton } from './restore-button';

const MAX_DIFFERENCES = 12;

export interface VersionProps {
  /** Leaves out the entry's name. */
  isAboutOneEntry?: boolean;
  onUseVersion?(value: FormValue): void;
}

function DifferenceView({ change, difference }: { change: EntryChange; difference: Difference }): ReactNode {
  const { path, before, after, isReordered } = difference;
  const field = { collection: change.collection, path };
  const shared = { field, entryValue: change.after ?? {} };
  const label = fieldBreadcrumbs(field, change.after, useSite()).join(BREADCRUMB_SEPARATOR);

  function renderValues(): ReactNode {
    if (isReordered) return t('history.reordered');
    if (isProse(before) && isProse(after)) return <ChangedValue {...shared} value={after} comparedWith={before} />;
    const isSwitch = typeof before === 'boolean' || typeof after === 'boolean';
    return (
      <>
        {(before !== undefined || isSwitch) && (
          <del>
            <ChangedValue {...shared} value={before} />
          </del>
        )}{' '}
        {(after !== undefined || isSwitch) && (
          <ins>
            <ChangedValue {...shared} value={after} />
          </ins>
        )}
      </>
    );
  }
  return (
    <div>
      <dt>{label}</dt>
      <dd>{renderValues()}</dd>
    </div>
  );
}

/** What one commit did to one entry. */
export function EntryChangeView(props: VersionProps & { change: EntryChange; commit: Commit }): ReactNode {
  const { change, commit, isAboutOneEntry, onUseVersion } = props;
  const { collection, id, type, before, after } = change;
  const site = useSite();
  const current = readEntry(site, change, getLanguages(site));
  const title = getEntryTitle(change, after ?? before, site);
  const name = collection.many ? `${collectionLabel(`${collection.name}/one`)}: ${title}` : title;
  const differences = type === 'changed' && before && after ? listDifferences(before, after) : [];
  const isGone = current.status === 'missing';
  return (
    <div className="ed-entry-change">
      <div className="ed-actions">
        {!isAboutOneEntry && <strong>{isGone ? name : <a href={entryHref(collection.name, id)}>{name}</a>}</strong>}
        {type !== 'changed' && (
          <span className="ed-badge" data-tone={type === 'added' ? 'success' : 'error'}>
            {t(`history.${type}`)}
          </span>
        )}
      </div>
      {differences.length > 0 && (
        <dl className="ed-differences">
          {differences.slice(0, MAX_DIFFERENCES).map((difference, index) => (
            <DifferenceView key={index} change={change} difference={difference} />
          ))}
        </dl>
      )}
      {differences.length > MAX_DIFFERENCES && (
        <p className="ed-muted ed-small">{t('history.moreChanges', { count: differences.length - MAX_DIFFERENCES })}</p>
      )}
      {type === 'deleted' && isGone && commit.parentId && <RestoreButton entry={change} commitId={commit.parentId} />}
      {onUseVersion && after && !isEqual(after, current.value) && (
        <button type="button" className="ed-button" onClick={() => onUseVersion(after)}>
          {t('history.useVersion')}
        </button>
      )}
    </div>
  );
}
