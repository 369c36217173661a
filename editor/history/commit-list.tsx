import pLimit from 'p-limit';
import { useCallback, useState, type ReactNode } from 'react';
import { describeHostError } from '../account/describe-host-error';
import { getLanguages, useSite } from '../entries/site';
import { formatMoment } from '../format';
import { t } from '../language';
import type { Commit } from '../repository/host';
import { getHost } from '../repository/store';
import { Loading, Notice, useAsync } from '../ui';
import { readCommitChanges } from './commit-changes';
import { EntryChangeView, type VersionProps } from './entry-change';
import { walkCommits } from './versions';

/** Each commit takes a few requests, so they are shown in small portions. */
const COMMITS_AT_ONCE = 8;

/** Neighbouring commits share a file listing, which is then fetched only once. */
const oneAtATime = pLimit(1);

interface CommitListProps extends VersionProps {
  /** A file or a folder, or '' for everything. */
  path: string;
}

function CommitView({ commit, path, ...versionProps }: CommitListProps & { commit: Commit }): ReactNode {
  const languages = getLanguages(useSite()).join();
  const [shownCommit] = useState(commit);
  const load = useCallback(
    () => oneAtATime(() => readCommitChanges(getHost(), shownCommit, path, languages.split(','))),
    [shownCommit, path, languages],
  );
  const { value, error } = useAsync(load);
  return (
    <li className="ed-card ed-commit" aria-busy={!value && !error}>
      <p className="ed-muted ed-small">{[formatMoment(commit.date), commit.author].filter(Boolean).join(' · ')}</p>
      {error !== undefined && <p>{describeHostError(error)}</p>}
      {value?.entries.map((change) => (
        <EntryChangeView
          key={`${change.collection.name}/${change.id}`}
          change={change}
          commit={commit}
          {...versionProps}
        />
      ))}
      {value?.entries.length === 0 && <p>{t('history.otherFiles')}</p>}
      {value && value.moreCount > 0 && (
        <p className="ed-muted">{t('history.moreChanges', { count: value.moreCount })}</p>
      )}
    </li>
  );
}

/** Returns one commit more than asked for, if there is one, to show that there are more. */
async function listNewestCommits(path: string, count: number): Promise<Commit[]> {
  const commits: Commit[] = [];
  for await (const commit of walkCommits(getHost(), path)) {
    if (commits.push(commit) > count) break;
  }
  return commits;
}

export function CommitList(props: CommitListProps): ReactNode {
  const { path } = props;
  const headId = useSite().commit;
  const [count, setCount] = useState(COMMITS_AT_ONCE);
  const load = useCallback(
    async () => ({ headId, commits: await listNewestCommits(path, count) }),
    [headId, path, count],
  );
  const { value, error } = useAsync(load);
  if (error !== undefined) return <Notice tone="error">{describeHostError(error)}</Notice>;
  if (!value) return <Loading />;
  const { commits } = value;
  if (commits.length === 0) return <p className="ed-empty">{t('history.empty')}</p>;
  return (
    <div className="ed-stack">
      <ol className="ed-stack">
        {commits.slice(0, count).map((commit) => (
          <CommitView key={commit.id} commit={commit} {...props} />
        ))}
      </ol>
      {commits.length > count && (
        <button type="button" className="ed-button" onClick={() => setCount(count + COMMITS_AT_ONCE)}>
          {t('history.showOlder')}
        </button>
      )}
    </div>
  );
}
