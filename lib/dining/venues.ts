import type { Locale } from '@/i18n/locales';
import { formatDate } from '@/lib/format';
import { translatorFor } from '@/lib/messages/translator';
import type { PageId } from '@/lib/model/kinds';
import { bookingKind } from '@/lib/model/kinds/booking';
import { venuesKind, venuesOf, type Venue } from '@/lib/model/kinds/venues';
import { MEALS, type Meal } from '@/lib/model/meals';
import { partOf } from '@/lib/routing/parts';
import { get, getContent } from '@/lib/source/content';
import type { Calendar, Hours, Season } from './hours';

export function getVenues(category: Venue['category']): Venue[] {
  return venuesOf(getContent(), category);
}

export const venuePage = (category: Venue['category']): PageId => (category === 'bar' ? 'bars' : 'restaurants');

/** The venues on one page of the paginated list. */
export function venuesOn(category: Venue['category'], part?: number): Venue[] {
  return partOf(getVenues(category), venuePage(category), part);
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
export function mealsOf(venue?: Venue): { meal: Meal; hours: Hours }[] {
  return MEALS.flatMap((meal) => {
    const hours = venue?.meals?.[meal];
    return hours ? [{ meal, hours }] : [];
  });
}

/** All daily opening hours of a venue: its own, or else its meal times. */
export function hoursOf(venue: Venue): Hours[] {
  return venue.hours ? [venue.hours] : mealsOf(venue).map(({ hours }) => hours);
}

/** A venue's own seasons override the season in venues.json. No venue is open while the hotel is closed. */
export function calendarOf(venue: Venue): Calendar {
  const { season } = get(venuesKind);
  const defaultSeasons = season ? [season] : [];
  return { seasons: venue.seasons?.length ? venue.seasons : defaultSeasons, closed: get(bookingKind).closed ?? [] };
}

export function formatSeason(locale: Locale, { from, to }: Season): string {
  // 2000 is a leap year, so 29 February is valid too.
  const formatDay = (dayOfYear: string): string =>
    formatDate(locale, `2000-${dayOfYear}`, { day: 'numeric', month: 'long' });
  return `${formatDay(from)} – ${formatDay(to)}`;
}

export function formatHours(locale: Locale, { from, to }: Hours): string {
  return from === to ? translatorFor(locale)('dining.allDay') : `${from}–${to}`;
}
