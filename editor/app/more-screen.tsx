import type { ReactNode } from 'react';
import { signOut, useUser } from '../account/session';
import { t } from '../language';
import { getSetup } from '../setup';
import { Icon, Screen } from '../ui';
import { LanguageChoice, ThemeChoice } from './preference-fields';
import { TO_DO_HREF } from './routes';

export function MoreScreen(): ReactNode {
  const { siteUrl, localToken } = getSetup();
  const { name } = useUser();
  return (
    <Screen title={t('nav.more')} subtitle={name && t('account.signedInAs', { name })}>
      <ul className="ed-rows">
        <li>
          <a className="ed-row" href={TO_DO_HREF}>
            <Icon name="toDo" />
            <span className="ed-row-text">{t('toDo.title')}</span>
            <Icon name="forward" />
          </a>
        </li>
        {siteUrl && (
          <li>
            <a className="ed-row" href={siteUrl} target="_blank" rel="noopener">
              <Icon name="globe" />
              <span className="ed-row-text">{t('live.openSite')}</span>
              <Icon name="external" />
            </a>
          </li>
        )}
        {!localToken && (
          <li>
            <button type="button" className="ed-row" onClick={signOut}>
              <Icon name="signOut" />
              <span className="ed-row-text">{t('account.signOut')}</span>
            </button>
          </li>
        )}
      </ul>
      <section className="ed-section">
        <h2 className="ed-eyebrow">{t('more.language')}</h2>
        <LanguageChoice />
      </section>
      <section className="ed-section">
        <h2 className="ed-eyebrow">{t('more.theme')}</h2>
        <ThemeChoice />
      </section>
    </Screen>
  );
}
