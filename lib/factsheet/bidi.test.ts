import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { visualRuns, withBidi } from './bidi';

const NASKH = 'node_modules/@expo-google-fonts/noto-naskh-arabic/400Regular/NotoNaskhArabic_400Regular.ttf';

test('in an Arabic line, numbers and Latin names keep their own order, and brackets are mirrored', () => {
  expect(visualRuns('يضم 144 غرفة (Sea View)', 'rtl')).toEqual([
    { text: '(', direction: 'rtl' },
    { text: 'Sea View', direction: 'ltr' },
    { text: ' غرفة )', direction: 'rtl' },
    { text: '144', direction: 'ltr' },
    { text: 'يضم ', direction: 'rtl' },
  ]);
});

test('Arabic letters join, and the first word is on the right', () => {
  const font = create(readFileSync(NASKH)) as Font;
  const ids = (glyphs: { id: number }[]) => glyphs.map(({ id }) => id);
  const word = (text: string) => ids(font.layout(text).glyphs);
  expect(ids(withBidi(font, 'rtl').layout('بحر 25 جبل').glyphs)).toEqual(['جبل', ' 25 ', 'بحر'].flatMap(word));
  expect(word('بحر')).not.toContain(font.glyphForCodePoint('ح'.codePointAt(0)).id);
});
