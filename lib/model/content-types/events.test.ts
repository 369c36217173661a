import { eventsContent } from './events';

const name = { en: 'Wedding' };
const kinds = [{ id: 'wedding', name, text: name, photo: { src: 'events/wedding.jpg' } }];

test('a hall needs only its capacity', () => {
  expect(eventsContent.schema.parse({ kinds, hall: { capacity: 80 } }).hall).toEqual({ capacity: 80, layouts: [] });
});

test('no layout seats more than the hall holds', () => {
  const hall = { capacity: 80, layouts: [{ id: 'banquet', name, seats: 81 }] };
  const { error } = eventsContent.schema.safeParse({ kinds, hall });
  expect(error?.issues.map(({ path }) => path.join('.'))).toEqual(['hall.layouts.0.seats']);
});
