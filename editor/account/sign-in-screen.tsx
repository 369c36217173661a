import type { ReactNode } from 'react';
import { Brand } from '../app/brand';
import { LanguageChoice } from '../app/preference-fields';
import { t } from '../language';
import { Screen } from '../ui';
import { useSession } from './session';
import { SignInForm } from './sign-in-form';
import './sign-in.css';

export function SignInScreen(): ReactNode {
  const { error } = useSession();
  return (
    <div className="ed-sign-in">
      <header className="ed-dark">
        <Brand />
      </header>
      <main>
        <Screen title={t('account.title')} subtitle={t('account.intro')}>
          <SignInForm initialError={error} />
          <LanguageChoice />
        </Screen>
      </main>
    </div>
  );
}
