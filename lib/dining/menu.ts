import type { Locale } from '@/i18n/locales';
import { localize } from '@/lib/messages/translator';
import { menuContent, type Dish } from '@/lib/model/content-types/menu';
import { MEALS, type Meal } from '@/lib/model/meals';
import { get } from '@/lib/source/content';

/** The id of the list of dishes on the menu page. */
export const MENU_ANCHOR = 'dishes';

export function dishTexts(locale: Locale, dish: Dish): { name: string; description: string } {
  return { name: localize(locale, dish.name), description: localize(locale, dish.description) };
}

/** The dishes by meal, in the order of the day. A meal with no dish is left out. */
export function dishesByMeal(): { meal: Meal; dishes: Dish[] }[] {
  const { dishes } = get(menuContent);
  return MEALS.map((meal) => ({ meal, dishes: dishes.filter((dish) => dish.category === meal) })).filter(
    (group) => group.dishes.length > 0,
  );
}
