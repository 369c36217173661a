import { addDays, listDays, type Period } from '@/lib/format/days';
import { hotelTime, type HotelTime } from '@/lib/format/hotel-time';
import { mountainContent } from '@/lib/model/content-types/mountain';
import { snowContent } from '@/lib/model/content-types/snow';
import { FORECAST_PLACES, type ForecastPlace } from '@/lib/model/mountain-terms';
import { find, getHotel, memoizeByContent } from '@/lib/source/content';
import { getContentSource } from '@/lib/source/content-source';
import { summarizeDaytimes } from './daytime';
import type { ForecastDay } from './types';

/** How many days a guest sees at a time. */
export const DAYS_SHOWN = 3;
/** A forecast is stale after the day that follows its issue, which leaves a daily build time to replace it. */
const MAX_AGE_DAYS = 1;

export interface Forecast {
  /** By the hotel's clock. An example has none. */
  issued?: HotelTime;
  /** The days on which it may be shown. */
  shownOn: Period;
  days: ForecastDay[];
}

function readPlace(place: ForecastPlace, today: string): Required<Forecast> | undefined {
  const position = find(mountainContent)?.forecast?.[place];
  const stored = position && getContentSource().findForecast(position);
  if (!stored) return undefined;
  const { timeZone } = getHotel();
  const issued = hotelTime(timeZone, new Date(stored.issued));
  const until = addDays(issued.date, MAX_AGE_DAYS);
  const days = [...summarizeDaytimes(stored.steps, timeZone)].map(([date, weather]) => ({ date, [place]: weather }));
  return until < today ? undefined : { issued, shownOn: { from: issued.date, until }, days };
}

function readRealForecast(today: string): Forecast | undefined {
  const places = FORECAST_PLACES.flatMap((place) => readPlace(place, today) ?? []);
  // If the request for one place failed, its older forecast dates the whole.
  const [oldest] = places.toSorted(
    (a, b) => a.issued.date.localeCompare(b.issued.date) || a.issued.minutes - b.issued.minutes,
  );
  const days = listDays(today, DAYS_SHOWN + MAX_AGE_DAYS).flatMap((date): ForecastDay[] => {
    const parts = places.flatMap((place) => place.days.filter((day) => day.date === date));
    return parts.length > 0 ? [Object.assign({}, ...parts)] : [];
  });
  return oldest && days.length > 0 ? { ...oldest, days } : undefined;
}

function readExample(today: string): Forecast | undefined {
  const { example, exampleForecast = [] } = find(snowContent) ?? {};
  const days = exampleForecast.map((weather, index) => ({ ...weather, date: addDays(today, index) }));
  return example && days.length > 0 ? { shownOn: {}, days } : undefined;
}

/** Undefined if the hotel has not switched the forecast on, or if there is none that is recent enough. */
export const getForecast = memoizeByContent(({ today }) =>
  find(mountainContent)?.forecast ? readRealForecast(today) : readExample(today),
);
