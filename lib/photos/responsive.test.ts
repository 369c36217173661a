import { getHotel } from '@/lib/source/content';
import { getAltText, getObjectPosition, buildSizes } from './responsive';

const photo = { width: 1800, height: 1200, focus: [40, 60], alt: { en: 'A bed' } };

test('a frame that crops asks for a file wide enough to fill it', () => {
  expect(buildSizes(photo, '(min-width: 992px) 400px, 90vw', 3 / 4)).toBe(
    '(min-width: 992px) 800px,(-webkit-min-device-pixel-ratio:2.5) 108vw,(-webkit-min-device-pixel-ratio:1.5) 158vw,180vw',
  );
});

test('a crop centres the focal point, as far as the picture reaches', () => {
  expect(getObjectPosition(photo, 3 / 4)).toBe('30% 60%');
  expect(getObjectPosition({ ...photo, focus: [5, 60] }, 3 / 4)).toBe('0% 60%');
  expect(getObjectPosition(photo, 3)).toBe('40% 70%');
});

test('a picture with no alt text in a language gets a translated one, never another language’s', () => {
  expect(getAltText(photo, 'en')).toBe('A bed');
  expect(getAltText(photo, 'ru')).toContain(getHotel().name);
});
