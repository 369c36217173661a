// Says at once, above every screen, why saving would not work.
import type { ReactNode } from 'react';
import { t } from '../language';
import { HostError } from '../repository/host';
import { useFiles } from '../repository/store';
import { Notice } from '../ui';
import { describeHostError } from './describe-host-error';
import { useUser } from './session';
import { SignInForm } from './sign-in-form';

export function AccountNotices(): ReactNode {
  const { files, error } = useFiles();
  const { canWrite } = useUser();
  const isSignedOut = error instanceof HostError && error.reason === 'signedOut';
  return (
    <div className="ed-account-notices">
      {isSignedOut && (
        <Notice tone="warning" icon="lock" title={t('account.expired')} actions={<SignInForm />}>
          {t('account.expiredText')}
        </Notice>
      )}
      {!isSignedOut && files && error !== undefined && (
        <Notice tone="warning" icon="offline">
          {describeHostError(error)} {t('account.draftsAreKept')}
        </Notice>
      )}
      {!canWrite && (
        <Notice icon="lock" title={t('account.readOnly')}>
          {t('account.readOnlyText')}
        </Notice>
      )}
    </div>
  );
}
