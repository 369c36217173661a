import { Suspense, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { useHashLocation } from 'wouter/use-hash-location';
import { describeHostError } from '../account/describe-host-error';
import { startSession, useSession } from '../account/session';
import { SignInScreen } from '../account/sign-in-screen';
import { editorLanguage, t } from '../language';
import { refreshFiles, useFiles } from '../repository/store';
import { TodayScreen } from '../today/today-screen';
import { Loading, Notice, Screen } from '../ui';
import { ErrorBoundary } from './error-boundary';
import { lazyWithSchemas } from './lazy-with-schemas';
import { MenuScreen } from './menu';
import { MoreScreen } from './more-screen';
import { TODAY_HREF, parseRoute, type Route } from './routes';
import { Shell } from './shell';
import { preloadForms } from './preload';
import { resumeDraftWrites } from '../changes/draft-store';

const EntryScreen = lazyWithSchemas(() => import('../entry/entry-screen'));
const HistoryScreen = lazyWithSchemas(() => import('../history/history-screen'));
const ListScreen = lazyWithSchemas(() => import('../lists/list-screen'));
const SearchScreen = lazyWithSchemas(() => import('../search/search-screen'));
const ToDoScreen = lazyWithSchemas(() => import('../to-do/to-do-screen'));

function CurrentScreen({ route }: { route: Route }): ReactNode {
  switch (route.screen) {
    case 'today':
      return <TodayScreen />;
    case 'content':
      return <MenuScreen />;
    case 'more':
      return <MoreScreen />;
    case 'search':
      return <SearchScreen />;
    case 'to-do':
      return <ToDoScreen />;
    case 'history':
      return <HistoryScreen collectionName={route.collectionName} />;
    case 'list':
      return <ListScreen collectionName={route.collectionName} />;
    case 'entry':
      return <EntryScreen route={route} />;
    default:
      return <Screen title={t('app.noSuchScreen')} back={{ href: TODAY_HREF, label: t('nav.today') }} />;
  }
}

/** Stands in for a screen until the hotel's files have loaded once. */
function FirstLoad({ error }: { error: unknown }): ReactNode {
  if (!error) return <Loading />;
  const retry = (
    <button type="button" className="ed-button" onClick={() => refreshFiles().catch(() => undefined)}>
      {t('app.tryAgain')}
    </button>
  );
  return (
    <Screen title={t('app.notLoaded')}>
      <Notice tone="error" actions={retry}>
        {describeHostError(error)}
      </Notice>
    </Screen>
  );
}

function SignedInApp(): ReactNode {
  const [path] = useHashLocation();
  const { files, error } = useFiles();
  const route = parseRoute(path);
  // A link to a field of the open form must not open the form again.
  const screenKey = JSON.stringify({ ...route, fieldPath: undefined });
  return (
    <Shell route={route} screenKey={screenKey}>
      <ErrorBoundary key={screenKey}>
        <Suspense fallback={<Loading />}>
          {files || route.screen === 'more' ? <CurrentScreen route={route} /> : <FirstLoad error={error} />}
        </Suspense>
      </ErrorBoundary>
    </Shell>
  );
}

function App(): ReactNode {
  const { user, isStarting } = useSession();
  if (user) return <SignedInApp />;
  return isStarting ? <Loading /> : <SignInScreen />;
}

export function startApp(): void {
  document.documentElement.lang = editorLanguage();
  resumeDraftWrites();
  void startSession();
  // A link to a form needs its scripts as well as the hotel's files, and both can be on their way at once.
  if (parseRoute(location.hash.slice(1)).screen === 'entry') preloadForms();
  createRoot(document.getElementById('app') as HTMLElement).render(<App />);
}
