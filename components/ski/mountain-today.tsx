import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { showOnDays } from '@/components/ui/on-days';
import { Section, SectionHeader } from '@/components/ui/section';
import { getForecast } from '@/lib/forecast';
import { skiContent } from '@/lib/model/content-types/ski';
import { hasPage } from '@/lib/routing/routes';
import { find } from '@/lib/source/content';
import { ForecastPanel } from './forecast-panel';
import styles from './mountain-today.module.css';
import { SnowReport, hasSnowReport } from './snow-report';
import { Webcam, hasWebcam } from './webcam';

interface MountainTodayProps {
  section: Omit<ComponentProps<typeof Section>, 'children'>;
  /** Replaces the default heading. */
  header?: ReactNode;
  /** The ski page's block is the one that links and the search lead to. */
  isOnSkiPage?: boolean;
}

function hasReportPanel(): boolean {
  return hasSnowReport() || Boolean(find(skiContent)?.skiArea?.statusUrl);
}

export function hasMountainToday(): boolean {
  return hasReportPanel() || hasWebcam() || Boolean(getForecast());
}

/** The snow, the lifts, the weather and the webcam, or those of them that the hotel has. */
export function MountainToday({ section, header, isOnSkiPage }: MountainTodayProps): ReactNode {
  const t = useTranslations('mountain');
  const forecast = getForecast();
  if (!hasMountainToday()) return null;

  const block = (
    <Section {...section}>
      {header ?? <SectionHeader title={t('title')} />}
      <div
        className={clsx(styles.panels, section.tone && section.tone !== 'page' && styles.onTint)}
        data-no-search={!isOnSkiPage && hasPage('ski') ? '' : undefined}
      >
        {hasReportPanel() && <SnowReport id={isOnSkiPage ? 'snow' : `${section.id}-snow`} />}
        {hasWebcam() && <Webcam />}
        {forecast && <ForecastPanel forecast={forecast} />}
      </div>
    </Section>
  );
  // A stale forecast must not leave an empty block behind.
  const hasOnlyForecast = forecast && !hasReportPanel() && !hasWebcam();
  return hasOnlyForecast ? <div {...showOnDays([forecast.shownOn])}>{block}</div> : block;
}
