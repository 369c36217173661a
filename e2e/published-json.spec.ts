// Other programs read these files, so their shape must not change.
import { expect, test } from './support/test';

const PICTURE = expect.stringMatching(/^\/images\/\w+\.jpg$/);

test('the venues and dishes are published in their shape', async ({ request }) => {
  const feed = async (name: string) => (await request.get(name)).json();
  const venues = await feed('/restaurants_en.json');
  const dishes = await feed('/food.menu.json');
  expect([venues.length, dishes.length]).toEqual([10, 16]);
  for (const language of ['tr', 'ru']) expect(await feed(`/restaurants_${language}.json`)).toHaveLength(10);
  expect(venues[0]).toMatchObject({
    category: 'restaurant',
    title: 'The Pine Hall',
    description: expect.stringMatching(/^Under timber arches/),
    subInfo: expect.stringMatching(/^No need to reserve/),
    images: [PICTURE, PICTURE],
    service: { type: 'Main restaurant', time: { break: '07:00–10:30', lunch: '13:00–14:30', dinner: '20:30–22:00' } },
  });
  expect((await feed('/restaurants_de.json'))[9]).toMatchObject({
    category: 'bar',
    title: 'Der Dachboden',
    service: { time: { exact: '21:00–02:00' } },
  });
  expect(dishes[0]).toMatchObject({
    category: 'breakfast',
    image: PICTURE,
    title: 'Köy kahvaltısı',
    price: 18,
    description: 'Bakır sinide yumurta, peynir, zeytin, bal, simit ve çay.',
  });
  for (const picture of [venues[0].images[0], dishes[0].image]) await expect(await request.get(picture)).toBeOK();
});
