import { dishesByMeal } from './menu';
import { formatHours, getMainRestaurant, getMeals } from './venues';

test('the main restaurant’s meals come in the order of the day', () => {
  expect(getMeals(getMainRestaurant()).map(({ meal, hours }) => `${meal} ${formatHours('en', hours)}`)).toEqual([
    'breakfast 07:00–10:30',
    'lunch 13:00–14:30',
    'supper 18:00–19:00',
    'dinner 20:30–22:00',
  ]);
});

test('dishes are grouped by their meal', () => {
  expect(dishesByMeal().map(({ dishes }) => dishes.map(({ id }) => id).join(' '))).toEqual([
    'village-breakfast menemen kete bircher-muesli',
    'lentil-soup pide hangel rosti',
    'gozleme cheese-board apple-strudel salep',
    'goose trout fondue lamb-tandir',
  ]);
});
