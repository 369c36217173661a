import { Suspense, type ReactNode } from 'react';
import { addDays } from '@/lib/format/days';
import { lazyWithSchemas } from '../app/lazy-with-schemas';
import { formatDay } from '../format';
import { t } from '../language';
import { getSetup } from '../setup';
import { Loading, Notice } from '../ui';
import { LIVE_TONES } from './live-badge';
import { useLiveStatus } from './live-status';

const LateReason = lazyWithSchemas(() => import('./late-reason'));

/** Says in full whether the site is live, and if not, why. */
export function LiveNotice({ today }: { today: string }): ReactNode {
  const { state, builtOn } = useLiveStatus();
  const { siteUrl } = getSetup();
  // A build contains its own day's entries and the next day's.
  const isOutdated = state === 'live' && builtOn !== undefined && builtOn < addDays(today, -1);
  const siteLink = siteUrl && (
    <a className="ed-link" href={siteUrl} target="_blank" rel="noopener">
      {t('live.openSite')}
    </a>
  );
  return (
    <Notice tone={isOutdated ? 'warning' : LIVE_TONES[state]} title={t(`live.titles.${state}`)} actions={siteLink}>
      {isOutdated ? t('live.noNightlyBuild', { day: formatDay(builtOn) }) : t(`live.texts.${state}`)}
      {state === 'late' && (
        <Suspense fallback={<Loading />}>
          <LateReason />
        </Suspense>
      )}
    </Notice>
  );
}
