/** A placeholder in a booking link's template: `{checkin}`, or with a pattern `{checkin:DD.MM.YYYY}`. */
export const PLACEHOLDER = /\{(\w+)(?::([^{}]+))?\}/g;
