import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ContentIcon } from '@/components/ui/content-icon';
import { NewTabLink } from '@/components/ui/new-tab-link';
import { hideOnDays, showOnDays } from '@/components/ui/on-days';
import { DAYS_SHOWN, type Forecast } from '@/lib/forecast';
import { formatTemperature } from '@/lib/forecast/format';
import type { ForecastDay, Weather } from '@/lib/forecast/types';
import { FACT_SEPARATOR, formatDate, formatNumber, joinFacts } from '@/lib/format';
import { addDays } from '@/lib/format/days';
import type { HotelTime } from '@/lib/format/hotel-time';
import type { IconName } from '@/lib/model/icons';
import { FORECAST_PLACES, type ForecastPlace, type Sky } from '@/lib/model/mountain-terms';
import styles from './forecast-panel.module.css';
import shared from './mountain-today.module.css';

const SKY_ICONS: Record<Sky, IconName> = {
  clear: 'sun',
  partlyCloudy: 'partlyCloudy',
  cloudy: 'cloud',
  fog: 'fog',
  rain: 'rain',
  sleet: 'sleet',
  snow: 'snow',
  thunder: 'thunder',
};

/** "Today" and "Tomorrow" move on at the hotel's midnight. A browser without scripts gets the date alone. */
function DayName({ date }: { date: string }): ReactNode {
  const t = useTranslations('mountain');
  const locale = useLocale();
  const dayBefore = addDays(date, -1);
  return (
    <>
      <span className="js-only" {...showOnDays([{ from: date, until: date }])}>
        {t('today')}
      </span>
      <span className="js-only" {...showOnDays([{ from: dayBefore, until: dayBefore }])}>
        {t('tomorrow')}
      </span>
      <span className="js-only" {...hideOnDays([{ from: dayBefore, until: date }])}>
        {formatDate(locale, date, { weekday: 'long' })}
      </span>{' '}
      <time className="small" dateTime={date}>
        {formatDate(locale, date, { day: 'numeric', month: 'long' })}
      </time>
    </>
  );
}

function PlaceWeather({ place, weather }: { place: ForecastPlace; weather: Weather }): ReactNode {
  const t = useTranslations('mountain');
  const locale = useLocale();
  return (
    <div>
      <dt className="small">{t(place)}</dt>
      <dd className={styles.temperature}>
        <ContentIcon name={SKY_ICONS[weather.sky]} />
        <bdi dir="ltr">{formatTemperature(locale, weather.temperature)}</bdi>
      </dd>
      <dd className={styles.sky}>{t(`skies.${weather.sky}`)}</dd>
      <dd className="small">{t('wind', { speed: formatNumber(locale, weather.wind) })}</dd>
    </div>
  );
}

function Day({ day, name, isExample }: { day: ForecastDay; name: ReactNode; isExample: boolean }): ReactNode {
  const period = isExample ? {} : { from: addDays(day.date, 1 - DAYS_SHOWN), until: day.date };
  return (
    <li {...showOnDays([period])}>
      <p className={styles.name}>{name}</p>
      <dl className={styles.places}>
        {FORECAST_PLACES.map((place) => day[place] && <PlaceWeather key={place} place={place} weather={day[place]} />)}
      </dl>
    </li>
  );
}

/** The licence asks for the credit, a link to itself, and a word on what was changed. */
function Credit({ issued }: { issued: HotelTime }): ReactNode {
  const t = useTranslations('mountain');
  const date = formatDate(useLocale(), issued.date);
  const time = new Date(issued.minutes * 60_000).toISOString().slice(11, 16);
  return (
    <p className="small" data-no-search="">
      {joinFacts(t('highs'), t('issued', { date, time })) + FACT_SEPARATOR}
      <span className={styles.credit}>
        <NewTabLink className="text-link" href="https://www.met.no/en">
          {t('credit')}
        </NewTabLink>{' '}
        <NewTabLink className="text-link" href="https://creativecommons.org/licenses/by/4.0/">
          CC BY 4.0
        </NewTabLink>
      </span>
    </p>
  );
}

export function ForecastPanel({ forecast: { issued, shownOn, days } }: { forecast: Forecast }): ReactNode {
  const t = useTranslations();
  const exampleNames = [t('mountain.today'), t('mountain.tomorrow'), t('mountain.dayAfter')];
  return (
    <section className={clsx(shared.panel, styles.forecast)} {...showOnDays([shownOn])}>
      <h3 className="label">{t('mountain.forecast')}</h3>
      {issued ? <Credit issued={issued} /> : <p className={shared.example}>{t('snow.exampleNote')}</p>}
      <ol className={styles.days}>
        {days.map((day, index) => (
          <Day
            key={day.date}
            day={day}
            isExample={!issued}
            name={issued ? <DayName date={day.date} /> : exampleNames[index]}
          />
        ))}
      </ol>
    </section>
  );
}
