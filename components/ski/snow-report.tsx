import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { NewTabLink } from '@/components/ui/new-tab-link';
import { hideOnDays, showOnDays } from '@/components/ui/on-days';
import { useLocalize } from '@/components/ui/use-localize';
import { formatDate } from '@/lib/format';
import { getReportDays } from '@/lib/hotel/snow-days';
import { skiContent } from '@/lib/model/content-types/ski';
import { snowContent, type Snow } from '@/lib/model/content-types/snow';
import { telHref } from '@/lib/model/phone';
import { outsideHref } from '@/lib/routing/outside-links';
import { areaView } from '@/lib/ski/area';
import { listSnowFigures } from '@/lib/ski/snow-figures';
import { find, getContent, getHotel } from '@/lib/source/content';
import styles from './mountain-today.module.css';
import { Closures } from './slope-status';

/** It is also true while the report is out of date, and the hotel's phone number stands in its place. */
export function hasSnowReport(): boolean {
  const isOutOfDate = getContent().withheld.some(
    ({ entry, reason }) => entry.contentType === snowContent && (reason === 'waiting' || reason === 'ended'),
  );
  return isOutOfDate || Boolean(find(snowContent));
}

function AskTheHotel({ report }: { report?: Snow }): ReactNode {
  const t = useTranslations('snow');
  const { phone } = getHotel().contact;
  return (
    <p className={clsx('lead', styles.ask)} {...(report && hideOnDays([getReportDays(report)]))}>
      {t('ask')}{' '}
      <a className="text-link" href={telHref(phone)}>
        {phone}
      </a>
    </p>
  );
}

function Measurements({ report }: { report: Snow }): ReactNode {
  const t = useTranslations('snow');
  const locale = useLocale();
  const area = find(skiContent) && areaView(locale);
  return (
    <div className={styles.measured} {...showOnDays([getReportDays(report)])}>
      {report.example ? (
        <p className={styles.example}>{t('exampleNote')}</p>
      ) : (
        <p className="small">
          <time dateTime={report.date}>{t('date', { date: formatDate(locale, report.date) })}</time>{' '}
          <span className="no-js-only">{t('mayBeOld')}</span>
        </p>
      )}
      <Facts facts={listSnowFigures(locale, report)} variant="large" className={styles.figures} />
      {area && <Closures items={[...area.lifts, ...area.pistes]} />}
    </div>
  );
}

/** The hotel's own report, and the link to the ski area's live status. */
export function SnowReport({ id }: { id: string }): ReactNode {
  const t = useTranslations('snow');
  const locale = useLocale();
  const localize = useLocalize();
  const report = find(snowContent);
  const skiArea = find(skiContent)?.skiArea;
  return (
    <section className={clsx(styles.panel, styles.report)} aria-labelledby={id}>
      <h3 id={id} className="label">
        {t('title')}
      </h3>
      {report && <Measurements report={report} />}
      {hasSnowReport() && !report?.example && <AskTheHotel report={report} />}
      {skiArea?.statusUrl && (
        <p>
          <NewTabLink className="text-link" href={outsideHref(locale, skiArea.statusUrl)}>
            {t('liveStatus', { name: localize(skiArea.name) })}
          </NewTabLink>
        </p>
      )}
    </section>
  );
}
