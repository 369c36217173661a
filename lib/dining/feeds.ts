import { type Locale } from '@/i18n/locales';
import { priceIn } from '@/lib/hotel/prices';
import { say } from '@/lib/messages/translator';
import { menuKind } from '@/lib/model/kinds/menu';
import { venuesKind, type Venue } from '@/lib/model/kinds/venues';
import type { Meal } from '@/lib/model/meals';
import { getPhoto } from '@/lib/photos';
import { find, get, getLanguages } from '@/lib/source/content';
import type { Hours } from './hours';
import { dishWords } from './menu';
import { formatHours } from './venues';

/** An item of /restaurants_{lang}.json. Other programs read these names: never change one. */
export interface VenueEntry {
  category: Venue['category'];
  title: string;
  description: string;
  subInfo: string;
  images: string[];
  service: { type: string; time: { break?: string; lunch?: string; dinner?: string; exact?: string } };
}

/** An item of /food.menu.json, likewise. */
export interface DishEntry {
  category: Meal;
  image: string;
  title: string;
  price: number;
  description: string;
}

export function venueFeed(locale: Locale): VenueEntry[] {
  const shown = (hours?: Hours): string | undefined => hours && formatHours(locale, hours);
  return (find(venuesKind)?.venues ?? []).map((venue) => {
    const { breakfast, lunch, dinner } = venue.meals ?? {};
    return {
      category: venue.category,
      title: say(locale, venue.name),
      description: say(locale, venue.description),
      subInfo: say(locale, venue.subInfo),
      images: venue.album.photos.map(getPhoto).map((photo) => photo.fallback.url),
      service: {
        type: say(locale, venue.type),
        time: { break: shown(breakfast), lunch: shown(lunch), dinner: shown(dinner), exact: shown(venue.hours) },
      },
    };
  });
}

/** Its address names no language, so it is in the default one. */
export function dishFeed(): DishEntry[] {
  return get(menuKind).dishes.map((dish) => {
    const { name, description } = dishWords(getLanguages()[0], dish);
    const image = getPhoto(dish.photo).fallback.url;
    return { category: dish.category, image, title: name, price: priceIn(undefined, dish.price).price, description };
  });
}
