import type { Locale } from '@/i18n/locales';
import { say } from '@/lib/messages/translator';
import { menuKind, type Dish } from '@/lib/model/kinds/menu';
import { MEALS, type Meal } from '@/lib/model/meals';
import { get } from '@/lib/source/content';

/** The id of the list of dishes on the menu page. */
export const MENU_ANCHOR = 'dishes';

export function dishWords(locale: Locale, dish: Dish): { name: string; description: string } {
  return { name: say(locale, dish.name), description: say(locale, dish.description) };
}

/** The dishes by meal, in the order of the day. A meal with no dish is left out. */
export function dishesByMeal(): { meal: Meal; dishes: Dish[] }[] {
  const { dishes } = get(menuKind);
  return MEALS.map((meal) => ({ meal, dishes: dishes.filter((dish) => dish.category === meal) })).filter(
    (group) => group.dishes.length > 0,
  );
}
