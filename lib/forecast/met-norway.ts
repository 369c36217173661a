// The client of MET Norway's Locationforecast 2.0. Its terms are at https://api.met.no/doc/TermsOfService.
import * as z from 'zod';
import type { Position } from '@/lib/model/content-types/mountain';
import type { Sky } from '@/lib/model/mountain-terms';
import type { PlaceForecast } from './types';

const ENDPOINT = 'https://api.met.no/weatherapi/locationforecast/2.0/compact';
const TIMEOUT_MS = 5000;
/** For a reply that does not say when it expires. */
const DEFAULT_LIFETIME_MS = 30 * 60_000;
const NOT_MODIFIED = 304;
const DEPRECATED = 203;

/** A symbol, such as "lightsnowshowersandthunder_day", gets the sky of the first of these that it contains. */
const SKY_BY_SYMBOL: [part: string, sky: Sky][] = [
  ['thunder', 'thunder'],
  ['snow', 'snow'],
  ['sleet', 'sleet'],
  ['rain', 'rain'],
  ['fog', 'fog'],
  ['partlycloudy', 'partlyCloudy'],
  ['cloudy', 'cloudy'],
  ['fair', 'clear'],
  ['clearsky', 'clear'],
];

const period = z.object({ summary: z.object({ symbol_code: z.string() }).optional() }).optional();
const time = z.iso.datetime({ offset: true });
const reply = z.object({
  properties: z.object({
    meta: z.object({ updated_at: time }),
    timeseries: z
      .array(
        z.object({
          time,
          data: z.object({
            instant: z.object({ details: z.object({ air_temperature: z.number(), wind_speed: z.number() }) }),
            next_1_hours: period,
            next_6_hours: period,
          }),
        }),
      )
      .min(1),
  }),
});

/** A forecast, with what the next request needs to know about it. */
export interface StoredForecast extends PlaceForecast {
  /** Until this time, in milliseconds, MET Norway must not be asked again. */
  expires: number;
  lastModified?: string;
  isDeprecated?: boolean;
}

/** MET Norway refuses a position with more than four decimals. */
export function toQuery({ latitude, longitude, altitude }: Position): string {
  return `lat=${latitude.toFixed(4)}&lon=${longitude.toFixed(4)}&altitude=${altitude}`;
}

function parseReply(json: unknown): PlaceForecast {
  const { data } = reply.safeParse(json);
  if (!data) throw new Error('its reply is not a forecast');
  const steps = data.properties.timeseries.map((step) => {
    const { instant, next_1_hours: nextHour, next_6_hours: nextSixHours } = step.data;
    // The periods overlap, so only the shortest counts. It lasts until the next step.
    const symbol = (nextHour ?? nextSixHours)?.summary?.symbol_code;
    return {
      time: step.time,
      temperature: instant.details.air_temperature,
      wind: instant.details.wind_speed,
      sky: SKY_BY_SYMBOL.find(([part]) => symbol?.includes(part))?.[1],
      hours: nextHour ? 1 : 6,
    };
  });
  return { issued: data.properties.meta.updated_at, steps };
}

/** `userAgent` must name the site and a contact. It rejects if the request fails or is slow. */
export async function requestForecast(
  position: Position,
  userAgent: string,
  earlier?: StoredForecast,
): Promise<StoredForecast> {
  const response = await fetch(`${ENDPOINT}?${toQuery(position)}`, {
    headers: { 'User-Agent': userAgent, ...(earlier?.lastModified && { 'If-Modified-Since': earlier.lastModified }) },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const expires = Date.parse(response.headers.get('Expires') ?? '') || Date.now() + DEFAULT_LIFETIME_MS;
  if (earlier && response.status === NOT_MODIFIED) return { ...earlier, expires };
  if (!response.ok) throw new Error(`it answered with status ${response.status}`);
  return {
    ...parseReply(await response.json()),
    expires,
    lastModified: response.headers.get('Last-Modified') ?? undefined,
    isDeprecated: response.status === DEPRECATED,
  };
}
