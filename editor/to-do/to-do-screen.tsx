// The owner's list: errors, translations, the launch checklist and advice. None of it is a daily job.
import { useMemo, useState, type ReactNode } from 'react';
import { groupBy } from '@/lib/model/values';
import { withDraftLanguages } from '@/lib/parse/draft-languages';
import { collectionLabel } from '../app/menu';
import { MORE_HREF } from '../app/routes';
import type { FieldDiagnostic } from '../entries/field-diagnostics';
import { inspect, useSite, type Site } from '../entries/site';
import { t } from '../language';
import { getSetup } from '../setup';
import { Icon, Screen } from '../ui';
import { DiagnosticList } from './diagnostic-list';
import { listTasks, type Tasks } from './tasks';

/** A longer list is grouped by collection. */
const MAX_UNGROUPED = 8;

const getGroupTitle = ({ field }: FieldDiagnostic): string => collectionLabel(field?.collection.name ?? 'settings');

function TaskGroup({ tasks }: { tasks: [FieldDiagnostic, ...FieldDiagnostic[]] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="ed-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="ed-fold-title">{getGroupTitle(tasks[0])}</span>
        <span className="ed-badge">{tasks.length}</span>
      </summary>
      {isOpen && <DiagnosticList items={tasks} />}
    </details>
  );
}

function findTasks({ inspection, snapshot }: Site): Tasks {
  const { launch } = getSetup();
  const tasks = listTasks(inspection, launch);
  if (inspection.content.draftLanguages.length === 0) return tasks;
  return { ...tasks, untranslated: listTasks(inspect(withDraftLanguages(snapshot)), launch).untranslated };
}

export default function ToDoScreen(): ReactNode {
  const site = useSite();
  const tasks = useMemo(() => findTasks(site), [site]);
  const categories = (Object.keys(tasks) as (keyof Tasks)[]).filter((category) => tasks[category].length > 0);
  return (
    <Screen title={t('toDo.title')} subtitle={t('toDo.intro')} back={{ href: MORE_HREF, label: t('nav.more') }}>
      {categories.length === 0 && (
        <p className="ed-empty">
          <Icon name="success" />
          {t('toDo.empty')}
        </p>
      )}
      {categories.map((category) => (
        <section key={category} className="ed-section">
          <h2 className="ed-eyebrow">{t(`toDo.${category}`)}</h2>
          {tasks[category].length > MAX_UNGROUPED ? (
            groupBy(tasks[category], getGroupTitle).map((group) => (
              <TaskGroup key={getGroupTitle(group[0])} tasks={group} />
            ))
          ) : (
            <DiagnosticList items={tasks[category]} />
          )}
        </section>
      ))}
    </Screen>
  );
}
