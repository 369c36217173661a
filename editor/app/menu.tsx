// The list of everything that can be edited. It is a screen on a phone, and part of the sidebar on a wide display.
import type { ReactNode } from 'react';
import { t, translateIfPresent } from '../language';
import { getSetup, type MenuItem } from '../setup';
import { Icon, Screen, type IconName } from '../ui';
import { entryHref, listHref } from './routes';

const ICONS: Record<string, IconName> = {
  snow: 'snow',
  announcement: 'announcement',
  menu: 'dining',
  venues: 'dining',
  offer: 'offer',
  pricing: 'offer',
  rates: 'calendar',
  room: 'bed',
  'room-features': 'bed',
  post: 'edit',
  blog: 'edit',
  home: 'home',
  hotel: 'home',
  gallery: 'photo',
  'other-photos': 'photo',
  ski: 'mountain',
  mountain: 'sun',
  synonyms: 'search',
  events: 'calendar',
  booking: 'calendar',
  faq: 'info',
  team: 'user',
  summer: 'sun',
  site: 'globe',
  arrival: 'globe',
  navigation: 'link',
  theme: 'eye',
  email: 'settings',
  measuring: 'settings',
  confirmed: 'check',
};

export function collectionIcon(name: string): IconName {
  return ICONS[name] ?? 'document';
}

/** The name of a collection or of a menu group. The key "<collection>/one" names a single entry. */
export function collectionLabel(key: string): string {
  return translateIfPresent(`collections.${key}`) ?? key;
}

const toHref = ({ name, many }: MenuItem): string => (many ? listHref(name) : entryHref(name));

export function SidebarMenu({ currentName }: { currentName?: string }): ReactNode {
  return getSetup().menu.map(({ name, items }, index) => (
    <details key={name} open={index < 2 || items.some((item) => item.name === currentName)}>
      <summary className="ed-eyebrow">
        {collectionLabel(name)}
        <Icon name="down" />
      </summary>
      {items.map((item) => (
        <a key={item.name} href={toHref(item)} aria-current={item.name === currentName ? 'page' : undefined}>
          <Icon name={collectionIcon(item.name)} />
          {collectionLabel(item.name)}
        </a>
      ))}
    </details>
  ));
}

export function MenuScreen(): ReactNode {
  return (
    <Screen title={t('nav.content')}>
      {getSetup().menu.map(({ name, items }) => (
        <section key={name} className="ed-section">
          <h2 className="ed-eyebrow">{collectionLabel(name)}</h2>
          <ul className="ed-rows">
            {items.map((item) => (
              <li key={item.name}>
                <a className="ed-row" href={toHref(item)}>
                  <Icon name={collectionIcon(item.name)} />
                  <span className="ed-row-text">{collectionLabel(item.name)}</span>
                  <Icon name="forward" />
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Screen>
  );
}
