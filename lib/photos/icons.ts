/** Generated from the hotel's icon, stored in the photo cache, and served from the site's root. */
export const ICON_NAMES = ['favicon.ico', 'apple-touch-icon.png'] as const;
