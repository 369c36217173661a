import type { ReactNode } from 'react';
import { t } from '../language';
import type { Visibility } from './jobs';

const TONES: Partial<Record<Visibility, string>> = { shown: 'success', ended: 'warning' };

export function VisibilityBadge({ visibility }: { visibility: Visibility }): ReactNode {
  return (
    <span className="ed-badge" data-tone={TONES[visibility]}>
      {t(`visibility.${visibility}`)}
    </span>
  );
}
