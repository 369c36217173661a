/** In the order of the day. */
export const MEALS = ['breakfast', 'lunch', 'supper', 'dinner'] as const;
export type Meal = (typeof MEALS)[number];
