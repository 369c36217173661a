// What the bar opens.
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { groupBy } from '@/lib/model/values';
import { findingsOf, type Finding } from '../entries/findings';
import type { Tasks } from '../entries/tasks';
import { subjectLabel } from '../forms/labels';
import { tell } from '../language';
import type { Publication } from '../repository/hosts';
import type { Site } from '../repository/site';
import { FindingList } from './finding-list';

export function Sheet({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="ed-sheet" aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {tell(WORDS.close)}
        </button>
      </header>
      <div className="ed-fields">{children}</div>
    </dialog>
  );
}

interface Leading {
  site: Site;
  onLeave(): void;
}

function Tally({
  title,
  count,
  open,
  children,
}: {
  title: string;
  count: number;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="ed-fold" open={open}>
      <summary>
        <span className="ed-fold-title">{title}</span>
        <span className="ed-count ed-warning">{count}</span>
      </summary>
      <div className="ed-fields">{children}</div>
    </details>
  );
}

/** A longer list is folded form by form. */
const MOST_UNFOLDED = 12;

export function ToDoList({ tasks, ...leading }: Leading & { tasks: Tasks }): ReactNode {
  const lists = (Object.keys(tasks) as (keyof Tasks)[]).filter((name) => tasks[name].length > 0);
  if (lists.length === 0) return <p>{tell(WORDS.nothingToDo)}</p>;
  const formOf = ({ spot }: Finding): string => subjectLabel(spot?.subject.name ?? 'settings') ?? '';
  return lists.map((name, index) => (
    <Tally key={name} title={tell(WORDS[name])} count={tasks[name].length} open={index === 0}>
      {tasks[name].length <= MOST_UNFOLDED ? (
        <FindingList findings={tasks[name]} {...leading} />
      ) : (
        groupBy(tasks[name], formOf).map((own) => (
          <Tally key={formOf(own[0])} title={formOf(own[0])} count={own.length}>
            <FindingList findings={own} {...leading} />
          </Tally>
        ))
      )}
    </Tally>
  ));
}

/** A mistake that the editor's own checks find is told in full. Others, such as a damaged photo, only by name. */
export function Failure({
  publication: { reason, logUrl },
  ...leading
}: Leading & { publication: Publication }): ReactNode {
  const mistakes = findingsOf(leading.site.inspection.errors);
  return (
    <>
      <p>{tell(WORDS.lastGoodSite)}</p>
      {mistakes.length > 0 ? (
        <div>
          <p>{tell(WORDS.failedContent)}</p>
          <FindingList findings={mistakes} {...leading} />
        </div>
      ) : (
        <p>
          {tell(reason === 'deploy' ? WORDS.failedDeploy : WORDS.failedBuild)} <code>{reason}</code>
        </p>
      )}
      {logUrl && (
        <a href={logUrl} target="_blank" rel="noopener">
          {tell(WORDS.log)}
        </a>
      )}
    </>
  );
}
