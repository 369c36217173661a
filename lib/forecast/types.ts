import type { ForecastPlace, Sky } from '@/lib/model/mountain-terms';

/** The forecast for one moment, and for the time until the next step. */
export interface ForecastStep {
  /** An ISO time in UTC. */
  time: string;
  /** In °C. */
  temperature: number;
  /** In metres a second. */
  wind: number;
  /** The last step has none. */
  sky?: Sky;
  /** For how long the sky applies. */
  hours: number;
}

export interface PlaceForecast {
  /** When MET Norway issued it, as an ISO time. */
  issued: string;
  steps: ForecastStep[];
}

/** The daytime at one place. */
export interface Weather {
  sky: Sky;
  /** The highest, in °C. */
  temperature: number;
  /** The strongest, in km/h. */
  wind: number;
}

export interface ForecastDay extends Partial<Record<ForecastPlace, Weather>> {
  /** YYYY-MM-DD, in the hotel's time zone. */
  date: string;
}
