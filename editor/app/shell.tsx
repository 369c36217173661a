// The frame around every screen: a header and a tab bar on a phone, and a sidebar on a wide display.
import { useEffect, type ReactNode } from 'react';
import { AccountNotices } from '../account/account-notices';
import { t } from '../language';
import { LiveBadge } from '../live/live-badge';
import { Icon, type IconName } from '../ui';
import { ToastRegion } from '../ui/toast';
import { Brand } from './brand';
import { SidebarMenu } from './menu';
import { HISTORY_HREF, MENU_HREF, MORE_HREF, SEARCH_HREF, TODAY_HREF, type Route } from './routes';
import './shell.css';

interface Tab {
  name: 'today' | 'content' | 'search' | 'history' | 'more';
  href: string;
  icon: IconName;
}

const TABS: Tab[] = [
  { name: 'today', href: TODAY_HREF, icon: 'home' },
  { name: 'content', href: MENU_HREF, icon: 'grid' },
  { name: 'search', href: SEARCH_HREF, icon: 'search' },
  { name: 'history', href: HISTORY_HREF, icon: 'history' },
  { name: 'more', href: MORE_HREF, icon: 'more' },
];

const PARENT_TABS: Partial<Record<Route['screen'], Tab['name']>> = { list: 'content', 'to-do': 'more' };

interface ShellProps {
  route: Route;
  /** Changes when another screen opens. */
  screenKey: string;
  children: ReactNode;
}

export function Shell({ route, screenKey, children }: ShellProps): ReactNode {
  const currentTab = PARENT_TABS[route.screen] ?? route.screen;
  const collectionName = route.screen === 'list' || route.screen === 'entry' ? route.collectionName : undefined;
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [screenKey]);

  return (
    <div className="ed-shell" data-screen={route.screen}>
      <header className="ed-header ed-dark">
        <a href={TODAY_HREF}>
          <Brand />
        </a>
        <LiveBadge />
      </header>
      <nav className="ed-nav ed-dark" aria-label={t('nav.label')}>
        <div className="ed-tabs">
          {TABS.map(({ name, href, icon }) => (
            <a key={name} href={href} data-tab={name} aria-current={name === currentTab ? 'page' : undefined}>
              <Icon name={icon} />
              {t(`nav.${name}`)}
            </a>
          ))}
        </div>
        <div className="ed-sidebar-menu">
          <SidebarMenu currentName={collectionName} />
        </div>
      </nav>
      <main>
        <AccountNotices />
        {children}
        <ToastRegion />
      </main>
    </div>
  );
}
