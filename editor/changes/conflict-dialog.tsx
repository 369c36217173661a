// Shows both values of each field that two people have changed, and who wrote them.
import { useCallback, useId, useState, type ReactNode } from 'react';
import { getLanguages } from '../entries/site';
import { useForm } from '../fields/form-context';
import { formatMoment } from '../format';
import { BREADCRUMB_SEPARATOR, fieldBreadcrumbs } from '../forms/breadcrumbs';
import { ChangedValue } from '../history/changed-value';
import { t } from '../language';
import { useObservable } from '../observable';
import type { Commit } from '../repository/host';
import { getHost } from '../repository/store';
import { Dialog, useAsync } from '../ui';
import { findConflictCommits } from './find-commits';
import type { Choices, Conflict, Side } from './merge';
import type { OpenEntry } from './open-entry';
import './conflict.css';

interface ConflictChoiceProps {
  conflict: Conflict;
  /** The commit that wrote the other value. */
  commit?: Commit;
  chosen?: Side;
  onChoose(side: Side): void;
}

function ConflictChoice({ conflict, commit, chosen, onChoose }: ConflictChoiceProps): ReactNode {
  const { site, draft } = useForm();
  const name = useId();
  const field = { collection: draft.collection, path: conflict.path };
  const labels = fieldBreadcrumbs(field, draft.value, site);
  const colleague = [commit?.author || t('conflict.colleague'), commit && formatMoment(commit.date)];
  const authors = { mine: t('conflict.you'), theirs: colleague.filter(Boolean).join(' · ') };

  function renderValue(side: Side): ReactNode {
    if (conflict.type === 'entry') return t(side === 'mine' ? 'conflict.keepEntry' : 'conflict.leaveDeleted');
    return <ChangedValue field={field} entryValue={draft.value} value={conflict[side]} comparedWith={conflict.base} />;
  }
  return (
    <fieldset className="ed-conflict">
      <legend>{conflict.type === 'entry' ? t('conflict.deleted') : labels.join(BREADCRUMB_SEPARATOR)}</legend>
      {(['mine', 'theirs'] as const).map((side) => (
        <label key={side}>
          <input type="radio" name={name} checked={chosen === side} onChange={() => onChoose(side)} />
          <span className="ed-row-text">
            <small>{authors[side]}</small>
            <span>{renderValue(side)}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface ConflictDialogProps {
  entry: OpenEntry;
  onResolved(): void;
  onClose(): void;
}

export function ConflictDialog({ entry, onResolved, onClose }: ConflictDialogProps): ReactNode {
  const { site, draft } = useForm();
  const { edits, conflicts } = useObservable(entry.state);
  const [choices, setChoices] = useState<Choices>({});
  const loadCommits = useCallback(
    () => findConflictCommits(getHost(), draft, getLanguages(site), edits, conflicts),
    [site, draft, edits, conflicts],
  );
  const commits = useAsync(loadCommits).value;
  const isDecided = conflicts.every(({ key }) => choices[key]);

  function resolve(): void {
    void entry.choose(choices);
    if (entry.state.get().hasChanges) onResolved();
    else onClose();
  }
  const actions = (
    <button type="button" className="ed-button ed-primary" disabled={!isDecided} onClick={resolve}>
      {t('conflict.save')}
    </button>
  );
  return (
    <Dialog title={t('conflict.title')} onClose={onClose} actions={actions}>
      <p>{t('conflict.intro')}</p>
      {conflicts.map((conflict) => (
        <ConflictChoice
          key={conflict.key}
          conflict={conflict}
          commit={commits?.get(conflict.key)}
          chosen={choices[conflict.key]}
          onChoose={(side) => setChoices({ ...choices, [conflict.key]: side })}
        />
      ))}
    </Dialog>
  );
}
