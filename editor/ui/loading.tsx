import type { ReactNode } from 'react';
import { t } from '../language';

/** Fades in after a moment, so that a short wait shows nothing. */
export function Loading({ label = t('app.loading') }: { label?: string }): ReactNode {
  return (
    <p className="ed-loading" role="status">
      <span className="ed-spinner" />
      {label}
    </p>
  );
}
