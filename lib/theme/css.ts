import { rgb } from 'culori';
import type { Theme } from '@/lib/model/kinds/theme';
import { paletteOf, scrimOpacity, type Palette } from './palette';

const CROPS: Record<Theme['pictureCrop'], string> = {
  gable: 'polygon(0 22%,50% 0,100% 22%,100% 100%,0 100%)',
  arch: 'inset(0 round 999px 999px 0 0)',
  none: 'none',
};

/** What a scrim's soft edge takes from its opacity at the corners of the text. */
const SOFT_EDGE = 0.02;

function channels(colour: string): string {
  const { r = 0, g = 0, b = 0 } = rgb(colour) ?? {};
  return [r, g, b].map((channel) => Math.round(channel * 255)).join();
}

function translucent(colour: string, opacity: number): string {
  return `rgba(${channels(colour)},${+opacity.toFixed(2)})`;
}

function colourTokens({ light, dark, scrim }: Palette): [string, string][] {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
  const [forText, forAccent] = [scrimOpacity(scrim, dark.text), scrimOpacity(scrim, dark.accent)];
  return [
    ...Object.entries({ light, dark }).flatMap(([scheme, colours]) =>
      Object.entries(colours).map(([name, colour]): [string, string] => [`${scheme}-${kebab(name)}`, colour]),
    ),
    ['surface-dark-rgb', channels(dark.bg)],
    ['scrim', translucent(scrim, forText + SOFT_EDGE)],
    // Laid over the first, it is enough for the accent.
    ['scrim-added', translucent(scrim, Math.max(0, 1 - (1 - forAccent) / (1 - forText)) + SOFT_EDGE)],
  ];
}

/** The hotel's colours and shapes as custom properties, which styles/tokens.css puts to work. */
export function themeCss(theme: Theme, bannerEdgeUrl: string | undefined): string {
  const palette = paletteOf(theme);
  const tokens = [
    ...colourTokens(palette),
    ['feature-crop', CROPS[theme.pictureCrop]],
    ['banner-edge', bannerEdgeUrl ? `url(${bannerEdgeUrl})` : 'linear-gradient(#0000,#0000)'],
  ];
  // Older browsers pass no custom properties from the root to a backdrop.
  const backdrop = `::backdrop{--backdrop:${translucent(palette.backdrop, 0.78)}}`;
  return `:root{${tokens.map(([name, value]) => `--${name}:${value}`).join(';')}}${backdrop}`;
}
