// The bar above the editor: whether the last change is live, the to-do list, and the way to the site.
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { WORDS } from '@/i18n/editor/words';
import { accessToken } from '../cms/session';
import type { Finding } from '../entries/findings';
import { tasksOf } from '../entries/tasks';
import { tell } from '../language';
import { getSetup, getState, refreshSite, type Site, type SiteState } from '../repository/site';
import { FindingList } from './finding-list';
import { useSiteState } from './form-context';
import { Failure, Sheet, ToDoList } from './sheets';

const STILL_USED = 'editor:still-used';
/** How often to ask the git server: while a change is on its way, and otherwise. */
const ASK_MS = { busy: 5_000, calm: 30_000 };

export function showStillUsed(broken: Finding[]): void {
  dispatchEvent(new CustomEvent(STILL_USED, { detail: broken }));
}

/** Begins once somebody has signed in, of which Sveltia gives no notice. */
function keepReading(): void {
  let last = 0;
  setInterval(() => {
    const { publication, offline } = getState();
    const pause = publication?.state === 'live' && !offline ? ASK_MS.calm : ASK_MS.busy;
    if (!accessToken() || document.hidden || Date.now() - last < pause) return;
    last = Date.now();
    refreshSite().catch(() => undefined);
  }, 300);
}

function stateOf({
  publication,
  offline,
}: SiteState): 'offline' | 'savedLocally' | 'waiting' | 'building' | 'live' | 'failed' {
  if (offline) return 'offline';
  return getSetup().localToken ? 'savedLocally' : (publication?.state ?? 'waiting');
}

function Bar({ site }: { site: Site }): ReactNode {
  const siteState = useSiteState();
  const { launch, siteUrl } = getSetup();
  const [open, setOpen] = useState<'toDo' | 'failure' | Finding[]>();
  const tasks = useMemo(() => tasksOf(site.inspection, launch), [site, launch]);
  const count =
    tasks.mistakes.length + tasks.untranslated.length + tasks.launch.length + Math.min(1, tasks.sampleTexts.length);
  const state = stateOf(siteState);
  const close = (): void => setOpen(undefined);
  useEffect(() => {
    const show = (event: Event): void => setOpen((event as CustomEvent<Finding[]>).detail);
    addEventListener(STILL_USED, show);
    return () => removeEventListener(STILL_USED, show);
  }, []);
  return (
    <>
      <div role="status" className="ed-state" data-state={state}>
        {state === 'failed' ? (
          <button type="button" onClick={() => setOpen('failure')}>
            {tell(WORDS.failed)}
          </button>
        ) : (
          tell(WORDS[state])
        )}
      </div>
      <button type="button" onClick={() => setOpen('toDo')}>
        {tell(WORDS.toDo)} {count > 0 && <span className="ed-count ed-warning">{count}</span>}
      </button>
      {siteUrl && (
        <a href={siteUrl} target="_blank" rel="noopener">
          {tell(WORDS.site)}
        </a>
      )}
      {open === 'toDo' && (
        <Sheet title={tell(WORDS.toDo)} onClose={close}>
          <ToDoList tasks={tasks} site={site} onLeave={close} />
        </Sheet>
      )}
      {open === 'failure' && siteState.publication && (
        <Sheet title={tell(WORDS.failedTitle)} onClose={close}>
          <Failure publication={siteState.publication} site={site} onLeave={close} />
        </Sheet>
      )}
      {Array.isArray(open) && (
        <Sheet title={tell(WORDS.stillUsed)} onClose={close}>
          <p>{tell(WORDS.stillUsedText)}</p>
          <FindingList findings={open} site={site} onLeave={close} />
        </Sheet>
      )}
    </>
  );
}

function SignedInBar(): ReactNode {
  const { site } = useSiteState();
  return site && accessToken() && <Bar site={site} />;
}

export function showBar(): void {
  createRoot(document.querySelector('.ed-bar') as Element).render(<SignedInBar />);
  keepReading();
}
