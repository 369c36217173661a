import { hotelTime } from '@/lib/format/hotel-time';
import type { Sky } from '@/lib/model/mountain-terms';
import { groupBy } from '@/lib/model/values';
import type { ForecastStep, Weather } from './types';

const HOUR_MS = 3_600_000;
const KMH_PER_METRE_A_SECOND = 3.6;
/** The hours by the hotel's clock in which guests are on the mountain. */
const DAYTIME = { from: 8, until: 17 };
/** These skies, the worst first, describe a day if they last for a quarter of it. */
const WET_SKIES: Sky[] = ['thunder', 'rain', 'sleet', 'snow'];
const WET_SHARE = 1 / 4;

/** Later steps last six hours, and may begin before the daytime, so each is split into its hours. */
function listHours(steps: ForecastStep[]): (ForecastStep & { start: Date })[] {
  return steps.flatMap((step, index) => {
    const next = steps[index + 1] ?? step;
    const start = Date.parse(step.time);
    const hours = Math.min(step.hours, (Date.parse(next.time) - start) / HOUR_MS);
    return Array.from({ length: hours }, (_, hour) => ({
      ...step,
      start: new Date(start + hour * HOUR_MS),
      temperature: step.temperature + ((next.temperature - step.temperature) * hour) / hours,
      wind: step.wind + ((next.wind - step.wind) * hour) / hours,
    }));
  });
}

function chooseSky(skies: Sky[]): Sky | undefined {
  const wet = skies.filter((sky) => WET_SKIES.includes(sky));
  const candidates = wet.length >= skies.length * WET_SHARE ? wet : skies;
  const count = (sky: Sky): number => candidates.filter((other) => other === sky).length;
  if (candidates.includes('thunder')) return 'thunder';
  return candidates.toSorted((a, b) => count(b) - count(a) || WET_SKIES.indexOf(a) - WET_SKIES.indexOf(b))[0];
}

/** The weather of each day's daytime, by date. A day whose daytime is over when the forecast begins is left out. */
export function summarizeDaytimes(steps: ForecastStep[], timeZone: string): Map<string, Weather> {
  const daytimeHours = listHours(steps)
    .map((hour) => ({ ...hour, ...hotelTime(timeZone, hour.start) }))
    .filter(({ minutes }) => minutes >= DAYTIME.from * 60 && minutes < DAYTIME.until * 60);
  const days = new Map<string, Weather>();
  for (const hours of groupBy(daytimeHours, ({ date }) => date)) {
    const sky = chooseSky(hours.flatMap((hour) => hour.sky ?? []));
    // Adding zero turns a rounded -0 into 0.
    const temperature = Math.round(Math.max(...hours.map((hour) => hour.temperature))) + 0;
    const wind = Math.round(Math.max(...hours.map((hour) => hour.wind)) * KMH_PER_METRE_A_SECOND);
    if (sky) days.set(hours[0].date, { sky, temperature, wind });
  }
  return days;
}
