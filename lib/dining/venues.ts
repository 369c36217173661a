import type { Locale } from '@/i18n/locales';
import { formatDate } from '@/lib/format';
import { getTranslator } from '@/lib/messages/translator';
import type { PageId } from '@/lib/model/content-types';
import { bookingContent } from '@/lib/model/content-types/booking';
import { venuesContent, listVenues, type Venue, type Hours, type Season } from '@/lib/model/content-types/venues';
import { MEALS, type Meal } from '@/lib/model/meals';
import { paginate } from '@/lib/routing/pagination';
import { get, getContent } from '@/lib/source/content';
import type { Calendar } from './hours';

export function getVenues(category: Venue['category']): Venue[] {
  return listVenues(getContent(), category);
}

export const venuePage = (category: Venue['category']): PageId => (category === 'bar' ? 'bars' : 'restaurants');

/** The venues on one page of the paginated list. */
export function getVenuesOnPage(category: Venue['category'], pageNumber?: number): Venue[] {
  return paginate(getVenues(category), venuePage(category), pageNumber);
}

/** The restaurant that the menu belongs to: the first with meal times. */
export function getMainRestaurant(): Venue | undefined {
  return getVenues('restaurant').find((entry) => entry.meals);
}

/** The prefix keeps an id that the hotel chose from clashing with other ids on the page. */
export function venueAnchor(venue: Venue): string {
  return `venue-${venue.id}`;
}

/** The meals that a venue serves, in the order of the day. */
export function getMeals(venue?: Venue): { meal: Meal; hours: Hours }[] {
  return MEALS.flatMap((meal) => {
    const hours = venue?.meals?.[meal];
    return hours ? [{ meal, hours }] : [];
  });
}

/** All daily opening hours of a venue: its own, or else its meal times. */
export function getHours(venue: Venue): Hours[] {
  return venue.hours ? [venue.hours] : getMeals(venue).map(({ hours }) => hours);
}

/** A venue's own seasons override the season in venues.json. No venue is open while the hotel is closed. */
export function getCalendar(venue: Venue): Calendar {
  const { season } = get(venuesContent);
  const defaultSeasons = season ? [season] : [];
  return { seasons: venue.seasons?.length ? venue.seasons : defaultSeasons, closed: get(bookingContent).closed ?? [] };
}

export function formatSeason(locale: Locale, { from, to }: Season): string {
  // 2000 is a leap year, so 29 February is valid too.
  const formatDay = (dayOfYear: string): string =>
    formatDate(locale, `2000-${dayOfYear}`, { day: 'numeric', month: 'long' });
  return `${formatDay(from)} – ${formatDay(to)}`;
}

export function formatHours(locale: Locale, { from, to }: Hours): string {
  return from === to ? getTranslator(locale)('dining.allDay') : `${from}–${to}`;
}
