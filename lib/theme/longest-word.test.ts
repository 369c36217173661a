import { themeContent } from '@/lib/model/content-types/theme';
import { getTypefaces } from './fonts';
import { longestWordWidth } from './longest-word';

const widthIn = (pair: string, text: string) =>
  longestWordWidth(text, getTypefaces(themeContent.schema.parse({ fonts: { pair } }), 'de').heading);

test.each([
  ['Unser Wochenprogramm\nim Winter', 'Wochenprogramm'],
  ['Wellness-Suite', 'Wellness-'],
  ['Wochen\u00adprogramm', 'programm'],
  ['温泉とスキーのホテルへようこそ Spa', 'Spa'],
])('the longest word of %j is %j', (title, word) => {
  expect(widthIn('poster', title)).toBe(widthIn('poster', word));
});

test('it is measured in the hotel’s font', () => {
  expect(widthIn('poster', 'Wochenprogramm')).toBeCloseTo(7.3, 1);
  expect(widthIn('classic', 'Wochenprogramm')).not.toBe(widthIn('poster', 'Wochenprogramm'));
});
