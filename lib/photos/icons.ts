/** Made from the hotel's icon, kept in the photo cache and published at the top of the site. */
export const ICON_NAMES = ['favicon.ico', 'apple-touch-icon.png'] as const;
