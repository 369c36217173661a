import { t } from '../language';
import { HostError } from '../repository/host';

/** Says in the editor's language why a request to the repository failed, and what staff can do about it. */
export function describeHostError(error: unknown): string {
  return t(`account.errors.${error instanceof HostError ? error.reason : 'failed'}`);
}
