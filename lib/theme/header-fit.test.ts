import { themeKind } from '@/lib/model/kinds/theme';
import { typefacesOf } from './fonts';
import { headerFit } from './header-fit';

const { heading, body } = typefacesOf(themeKind.schema.parse({}), 'ru');
const USUAL = ['Главная', 'Номера', 'Акции', 'Кухня', 'Галерея', 'Катание', 'Контакты', 'Камера'];

test.each([
  [[], 'laptop'],
  [['Мероприятия'], 'desktop'],
  [['Мероприятия', 'Частые вопросы'], 'never'],
])('the Russian header with %j more shows its links from: %s', (more, fit) => {
  const links = [...USUAL, ...more].map((label) => ({ label, isGroup: label === 'Кухня' }));
  const header = { links, book: 'Забронировать', name: 'Karçam Chalet', language: 'ru' };
  expect(headerFit(header, { heading: heading[0], body: body[0] })).toBe(fit);
});
