/**
 * The names, in lower case, that a custom page cannot have, because code links to these pages or their children.
 * Never add to this list: a hotel may already have a page of that name, and it must keep its URL. A built-in page
 * whose name is not here gives way to the hotel's page (see `findReplacingPage`).
 */
const RESERVED_NAMES = new Set([
  // The paths of built-in pages, their aliases, and their ids in links.
  ...['home', 'contact', 'events', 'pricing', 'licences', 'sustainability', 'kvkk', 'cookie_policy', 'cookiepolicy'],
  ...['room', 'rooms', 'room_details', 'find_room', 'findroom', 'offers', 'booking_notice', 'link_notice'],
  ...['restaurants', 'bars', 'menu', 'service_details', 'gallery', 'galleryinner', 'ski', 'skiinner'],
  ...['team', 'our_team', 'blog', 'blog_details', 'official_channels', 'officialchannels'],
  // The export has these at its top level, where `/spa` must be free to redirect to `/tr/spa`.
  ...['404', 'index', 'images', 'videos', 'published'],
]);

export function isReservedName(name: string): boolean {
  return RESERVED_NAMES.has(name.toLowerCase());
}
