import { useEffect, type ReactNode } from 'react';
import { TODAY_HREF } from '../app/routes';
import { t } from '../language';
import { useFiles } from '../repository/store';
import { useLiveStatus, watchLiveStatus, type LiveStatus } from './live-status';

export const LIVE_TONES = {
  checking: undefined,
  local: undefined,
  live: 'success',
  publishing: 'warning',
  late: 'error',
  unknown: undefined,
} as const satisfies Record<LiveStatus['state'], string | undefined>;

/** The status in a word. It is on every screen, so it also keeps the status up to date. */
export function LiveBadge(): ReactNode {
  const headId = useFiles().files?.commit;
  const { state } = useLiveStatus();
  useEffect(() => (headId ? watchLiveStatus(headId) : undefined), [headId]);
  return (
    <a className="ed-live-badge" href={TODAY_HREF}>
      <span className="ed-badge" data-tone={LIVE_TONES[state]} role="status">
        {t(`live.short.${state}`)}
      </span>
    </a>
  );
}
