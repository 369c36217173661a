// The bar above the editor. It shows whether the last change is live, and opens the to-do list and the site.
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { accessToken } from '../cms/session';
import type { FieldDiagnostic } from '../entries/field-diagnostics';
import { listTasks } from '../entries/tasks';
import { t } from '../language';
import type { DeployStatus } from '../repository/hosts';
import { getSetup, getState, refreshSite, type Site, type SiteState } from '../repository/site';
import { DiagnosticList } from './diagnostic-list';
import { Dialog } from './dialog';
import { useSiteState } from './form-context';
import { FailureReport, ToDoList } from './status-reports';

const STILL_USED_EVENT = 'editor:still-used';
const POLL_WHILE_LIVE_MS = 30_000;
const POLL_WHILE_PENDING_MS = 5_000;
const SIGN_IN_CHECK_MS = 300;

/** Opens the dialog that explains why something cannot be deleted. */
export function showStillUsed(usages: FieldDiagnostic[]): void {
  dispatchEvent(new CustomEvent(STILL_USED_EVENT, { detail: usages }));
}

/** Polls the git server. Sveltia has no event for signing in, so the timer also watches for the access token. */
function startPolling(): void {
  let lastPoll = 0;
  setInterval(() => {
    const { deployStatus, offline } = getState();
    const interval = deployStatus?.state === 'live' && !offline ? POLL_WHILE_LIVE_MS : POLL_WHILE_PENDING_MS;
    if (!accessToken() || document.hidden || Date.now() - lastPoll < interval) return;
    lastPoll = Date.now();
    refreshSite().catch(() => undefined);
  }, SIGN_IN_CHECK_MS);
}

type Status = DeployStatus['state'] | 'offline' | 'savedLocally' | 'waiting';

function getStatus({ deployStatus, offline }: SiteState): Status {
  if (offline) return 'offline';
  if (getSetup().localToken) return 'savedLocally';
  return deployStatus?.state ?? 'waiting';
}

type OpenDialog = { name: 'toDo' | 'failure' } | { name: 'stillUsed'; usages: FieldDiagnostic[] };

function StatusBar({ site }: { site: Site }): ReactNode {
  const siteState = useSiteState();
  const { launch, siteUrl } = getSetup();
  const [dialog, setDialog] = useState<OpenDialog>();
  const close = (): void => setDialog(undefined);
  const status = getStatus(siteState);
  const tasks = useMemo(() => listTasks(site.inspection, launch), [site, launch]);
  // All sample texts together count as one task.
  const taskCount =
    tasks.mistakes.length + tasks.untranslated.length + tasks.launch.length + Math.min(1, tasks.sampleTexts.length);

  useEffect(() => {
    const show = (event: Event): void => setDialog({ name: 'stillUsed', usages: (event as CustomEvent).detail });
    addEventListener(STILL_USED_EVENT, show);
    return () => removeEventListener(STILL_USED_EVENT, show);
  }, []);

  return (
    <>
      <div role="status" className="ed-state" data-state={status}>
        {status === 'failed' ? (
          <button type="button" onClick={() => setDialog({ name: 'failure' })}>
            {t('status.failed')}
          </button>
        ) : (
          t(`status.${status}`)
        )}
      </div>
      <button type="button" onClick={() => setDialog({ name: 'toDo' })}>
        {t('toDo.title')} {taskCount > 0 && <span className="ed-count ed-warning">{taskCount}</span>}
      </button>
      {siteUrl && (
        <a href={siteUrl} target="_blank" rel="noopener">
          {t('status.openSite')}
        </a>
      )}
      {dialog?.name === 'toDo' && (
        <Dialog title={t('toDo.title')} onClose={close}>
          <ToDoList tasks={tasks} site={site} onNavigate={close} />
        </Dialog>
      )}
      {dialog?.name === 'failure' && siteState.deployStatus && (
        <Dialog title={t('failure.title')} onClose={close}>
          <FailureReport deployStatus={siteState.deployStatus} site={site} onNavigate={close} />
        </Dialog>
      )}
      {dialog?.name === 'stillUsed' && (
        <Dialog title={t('form.stillUsed')} onClose={close}>
          <p>{t('form.stillUsedText')}</p>
          <DiagnosticList items={dialog.usages} site={site} onNavigate={close} />
        </Dialog>
      )}
    </>
  );
}

function SignedInStatusBar(): ReactNode {
  const { site } = useSiteState();
  return site && accessToken() && <StatusBar site={site} />;
}

export function mountStatusBar(): void {
  createRoot(document.querySelector('.ed-bar') as Element).render(<SignedInStatusBar />);
  startPolling();
}
