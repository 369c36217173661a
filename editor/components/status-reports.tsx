// The contents of the status bar's dialogs.
import type { ReactNode } from 'react';
import { groupBy } from '@/lib/model/values';
import { toFieldDiagnostics, type FieldDiagnostic } from '../entries/field-diagnostics';
import type { Tasks } from '../entries/tasks';
import { collectionLabel } from '../forms/labels';
import { t } from '../language';
import type { DeployStatus } from '../repository/hosts';
import { DiagnosticList, type LinkProps } from './diagnostic-list';

/** A longer list is grouped by collection. */
const MAX_UNGROUPED = 12;

interface TaskGroupProps {
  title: string;
  count: number;
  open?: boolean;
  children: ReactNode;
}

function TaskGroup({ title, count, open, children }: TaskGroupProps): ReactNode {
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

const groupTitle = (task: FieldDiagnostic): string => collectionLabel(task.field?.collection.name ?? 'settings') ?? '';

function TaskList({ tasks, ...linkProps }: LinkProps & { tasks: FieldDiagnostic[] }): ReactNode {
  if (tasks.length <= MAX_UNGROUPED) return <DiagnosticList items={tasks} {...linkProps} />;
  return groupBy(tasks, groupTitle).map((group) => (
    <TaskGroup key={groupTitle(group[0])} title={groupTitle(group[0])} count={group.length}>
      <DiagnosticList items={group} {...linkProps} />
    </TaskGroup>
  ));
}

export function ToDoList({ tasks, ...linkProps }: LinkProps & { tasks: Tasks }): ReactNode {
  const categories = (Object.keys(tasks) as (keyof Tasks)[]).filter((category) => tasks[category].length > 0);
  if (categories.length === 0) return <p>{t('toDo.empty')}</p>;
  return categories.map((category, index) => (
    <TaskGroup key={category} title={t(`toDo.${category}`)} count={tasks[category].length} open={index === 0}>
      <TaskList tasks={tasks[category]} {...linkProps} />
    </TaskGroup>
  ));
}

/** Lists the errors that the editor's checks find. For any other, such as a damaged photo, it shows the build's code. */
export function FailureReport({ deployStatus, ...linkProps }: LinkProps & { deployStatus: DeployStatus }): ReactNode {
  const { reason, logUrl } = deployStatus;
  const errors = toFieldDiagnostics(linkProps.site.inspection.errors);
  return (
    <>
      <p>{t('failure.lastGoodSite')}</p>
      {errors.length > 0 ? (
        <div>
          <p>{t('failure.content')}</p>
          <DiagnosticList items={errors} {...linkProps} />
        </div>
      ) : (
        <p>
          {t(reason === 'deploy' ? 'failure.deploy' : 'failure.build')} <code>{reason}</code>
        </p>
      )}
      {logUrl && (
        <a href={logUrl} target="_blank" rel="noopener">
          {t('failure.openLog')}
        </a>
      )}
    </>
  );
}
