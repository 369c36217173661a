import { themeContent } from '@/lib/model/content-types/theme';
import { buildFallbackFaces } from './fallback-fonts';
import { getTypefaces } from './fonts';

test.each(['Latn', 'Cyrl'])('in %s, narrow capitals get a smaller fallback than the small letters', (script) => {
  const [oranienbaum] = getTypefaces(themeContent.schema.parse({}), 'en').heading;
  const [letters, capitals] = buildFallbackFaces(oranienbaum, script);
  const getSize = (face: string) => Number(/size-adjust:([\d.]+)%/.exec(face)[1]);
  expect(letters).not.toContain('unicode-range');
  expect(capitals).toContain('unicode-range:U+41-5a');
  expect(getSize(letters)).toBeGreaterThan(95);
  expect(getSize(capitals)).toBeLessThan(85);
});
