/** Why a lift or a piste may be closed. The list is fixed, so that staff need not translate a reason each morning. */
export const CLOSURE_REASONS = [
  'wind',
  'fog',
  'avalanche',
  'littleSnow',
  'preparation',
  'maintenance',
  'race',
] as const;

/** "closed" gives no reason. */
export const SLOPE_STATUSES = ['open', 'closed', ...CLOSURE_REASONS] as const;
export type SlopeStatus = (typeof SLOPE_STATUSES)[number];

export const SKIES = ['clear', 'partlyCloudy', 'cloudy', 'fog', 'rain', 'sleet', 'snow', 'thunder'] as const;
export type Sky = (typeof SKIES)[number];

/** The places that a forecast can be for, in the order shown. */
export const FORECAST_PLACES = ['summit', 'base'] as const;
export type ForecastPlace = (typeof FORECAST_PLACES)[number];
