import { createRequire } from 'node:module';
import type { Theme } from '@/lib/model/content-types/theme';
import { productPath } from '@/lib/source/product-root';

export type FontRole = 'heading' | 'body';

/** The path of a font file in one of the installed font packages. */
function resolveFont(name: string, family: string): string {
  const file = `@expo-google-fonts/${name}/400Regular/${family}_400Regular.ttf`;
  return createRequire(productPath('package.json')).resolve(/*turbopackIgnore: true*/ file);
}

export const FONT_PAIRS: Record<Theme['fonts']['pair'], Record<FontRole, string>> = {
  poster: { heading: resolveFont('oranienbaum', 'Oranienbaum'), body: resolveFont('jost', 'Jost') },
  classic: { heading: resolveFont('playfair-display', 'PlayfairDisplay'), body: resolveFont('pt-sans', 'PTSans') },
  modern: { heading: resolveFont('tenor-sans', 'TenorSans'), body: resolveFont('manrope', 'Manrope') },
};
