import type { Theme } from '@/lib/model/kinds/theme';

export type FontRole = 'heading' | 'body';

const packaged = (name: string, file: string): string =>
  `node_modules/@expo-google-fonts/${name}/400Regular/${file}_400Regular.ttf`;

export const PAIRS: Record<Theme['fonts']['pair'], Record<FontRole, string>> = {
  poster: { heading: packaged('oranienbaum', 'Oranienbaum'), body: packaged('jost', 'Jost') },
  classic: { heading: packaged('playfair-display', 'PlayfairDisplay'), body: packaged('pt-sans', 'PTSans') },
  modern: { heading: packaged('tenor-sans', 'TenorSans'), body: packaged('manrope', 'Manrope') },
};
