import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { t } from '../language';
import { HostError } from '../repository/host';
import { getSetup, type Repository } from '../setup';
import { Notice } from '../ui';
import { describeHostError } from './describe-host-error';
import { signIn } from './session';

const SERVERS: Record<string, { name: string; tokenPage: string }> = {
  github: { name: 'GitHub', tokenPage: 'settings/personal-access-tokens/new' },
  gitlab: { name: 'GitLab', tokenPage: '-/user_settings/personal_access_tokens' },
  gitea: { name: 'Gitea', tokenPage: 'user/settings/applications' },
};

function describeSignInError(error: unknown): string {
  const isRefused = error instanceof HostError && error.reason === 'signedOut';
  return isRefused ? t('account.refused') : describeHostError(error);
}

function TokenFields({ repository, isBusy }: { repository: Repository; isBusy: boolean }): ReactNode {
  const id = useId();
  const { backend, server } = repository;
  return (
    <>
      <div className="ed-field">
        <label htmlFor={id}>{t('account.token')}</label>
        <input id={id} name="token" type="password" autoComplete="current-password" required />
        <p className="ed-hint">
          {t('account.tokenHint', { backend, repository: repository.name })}{' '}
          <a href={`${server}/${SERVERS[backend]?.tokenPage}`} target="_blank" rel="noopener">
            {t('account.makeToken')}
          </a>
        </p>
      </div>
      <button className="ed-button ed-primary" disabled={isBusy}>
        {t('account.signIn')}
      </button>
    </>
  );
}

/** A button that leads to the git server, or a box for a token where the editor has no OAuth application. */
export function SignInForm({ initialError }: { initialError?: unknown }): ReactNode {
  const { repository } = getSetup();
  const usesOauth = Boolean(repository.appId) && repository.backend !== 'github';
  const [error, setError] = useState(initialError);
  const [isBusy, setBusy] = useState(false);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const accessToken = String(new FormData(event.currentTarget).get('token')).trim();
    setBusy(true);
    try {
      if (usesOauth) await (await import('./oauth')).startSignIn();
      else await signIn({ accessToken });
    } catch (failure) {
      setError(failure);
    }
    setBusy(false);
  }

  return (
    <form className="ed-stack" onSubmit={submit}>
      {error !== undefined && <Notice tone="error">{describeSignInError(error)}</Notice>}
      {usesOauth ? (
        <button className="ed-button ed-primary" disabled={isBusy}>
          {t('account.signInWith', { server: SERVERS[repository.backend]?.name ?? '' })}
        </button>
      ) : (
        <TokenFields repository={repository} isBusy={isBusy} />
      )}
    </form>
  );
}
