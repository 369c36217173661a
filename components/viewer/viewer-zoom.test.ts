import { zoomOnto } from './viewer-zoom';

test('on an upright screen the strip fills the width', () => {
  expect(zoomOnto({ left: 50, width: 50 }, 1.5, { width: 400, height: 600 })).toEqual({ zoom: 2, anchor: 200 });
});

test('the picture never grows taller than the screen', () => {
  expect(zoomOnto({ left: 25, width: 50 }, 1.5, { width: 400, height: 400 })).toEqual({ zoom: 1.5, anchor: 0 });
});

test('a wide screen, or a strip that is the whole picture, leaves it fitted', () => {
  expect(zoomOnto({ left: 25, width: 50 }, 1.5, { width: 1440, height: 760 })).toBeUndefined();
  expect(zoomOnto({ left: 0, width: 100 }, 1.5, { width: 400, height: 600 })).toBeUndefined();
});
