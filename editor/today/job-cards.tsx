import type { ReactNode } from 'react';
import { daysBetween } from '@/lib/format/days';
import { valueAt } from '@/lib/model/values';
import { collectionIcon, collectionLabel } from '../app/menu';
import { entryHref, listHref, newEntryHref } from '../app/routes';
import { formatDay, formatPeriod } from '../format';
import { t } from '../language';
import { Icon } from '../ui';
import { ENDING_SOON_DAYS, type Jobs, type Visibility } from './jobs';
import { VisibilityBadge } from './visibility-badge';

const DEPTHS = ['summitDepth', 'baseDepth', 'freshSnow'] as const;

interface CardProps {
  collectionName: string;
  visibility?: Visibility;
  children: ReactNode;
}

function Card({ collectionName, visibility, children }: CardProps): ReactNode {
  return (
    <section className="ed-card ed-job">
      <div className="ed-job-head">
        <Icon name={collectionIcon(collectionName)} />
        <h2>{collectionLabel(collectionName)}</h2>
        {visibility && <VisibilityBadge visibility={visibility} />}
      </div>
      {children}
    </section>
  );
}

function describeReport({ example, date }: Record<string, unknown>): string {
  if (example) return t('today.exampleReport');
  return date ? t('today.measuredOn', { day: formatDay(String(date)) }) : t('today.noSnowReport');
}

export function SnowCard({ jobs: { snow, today } }: { jobs: Jobs }): ReactNode {
  const { value, visibility } = snow;
  const depths = DEPTHS.filter((key) => typeof value[key] === 'number');
  const statuses = [value.lifts, value.pistes].flatMap((ticks) => Object.values(ticks ?? {}));
  const closedCount = statuses.filter((status) => status !== 'open').length;
  const isDue = (value.example || value.date !== today) && visibility !== 'off';
  return (
    <Card collectionName="snow" visibility={visibility}>
      {depths.length > 0 && (
        <dl className="ed-figures">
          {depths.map((key) => (
            <div key={key}>
              <dt>{t(`today.${key}`)}</dt>
              <dd>
                {String(value[key])} <small>{t('today.centimetres')}</small>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {statuses.length > 0 && visibility === 'shown' && <p>{t('today.closures', { count: closedCount })}</p>}
      <p className="ed-muted">{describeReport(value)}</p>
      <a className={isDue ? 'ed-button ed-primary' : 'ed-button'} href={entryHref('snow')}>
        {t('today.updateSnow')}
      </a>
    </Card>
  );
}

export function AnnouncementCard({ jobs: { announcement, language } }: { jobs: Jobs }): ReactNode {
  const { value, visibility, days } = announcement;
  const read = (key: string): string => String(valueAt(value, [key, language]) ?? '');
  return (
    <Card collectionName="announcement" visibility={visibility}>
      {read('title') && (
        <div lang={language}>
          <strong>{read('title')}</strong>
          <p className="ed-excerpt">{read('text')}</p>
        </div>
      )}
      <p className="ed-muted">{visibility === 'missing' ? t('today.noAnnouncement') : formatPeriod(days)}</p>
      <a className="ed-button" href={entryHref('announcement')}>
        {t('today.editAnnouncement')}
      </a>
    </Card>
  );
}

export function OffersCard({ jobs: { endingOffers, today, language } }: { jobs: Jobs }): ReactNode {
  return (
    <Card collectionName="offer">
      {endingOffers.length === 0 ? (
        <p className="ed-muted">{t('today.noEndingOffers', { days: ENDING_SOON_DAYS })}</p>
      ) : (
        <ul className="ed-rows">
          {endingOffers.map(({ id, value, days: { until = today } }) => (
            <li key={id}>
              <a className="ed-row" href={entryHref('offer', id)}>
                <span className="ed-row-text">
                  <strong lang={language}>{String(valueAt(value, ['name', language]) ?? id)}</strong>
                  <small>
                    {t('today.endsIn', { days: daysBetween(today, until) })} · {formatDay(until)}
                  </small>
                </span>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ul>
      )}
      <div className="ed-actions">
        <a className="ed-button" href={listHref('offer')}>
          {t('today.allOffers')}
        </a>
        <a className="ed-button ed-quiet" href={newEntryHref('offer')}>
          <Icon name="add" /> {t('entries.new', { collection: 'offer' })}
        </a>
      </div>
    </Card>
  );
}
