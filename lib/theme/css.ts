import { rgb } from 'culori';
import type { Theme } from '@/lib/model/content-types/theme';
import { buildPalette, scrimOpacity } from './palette';

const CROPS: Record<Theme['pictureCrop'], string> = {
  gable: 'polygon(0 22%,50% 0,100% 22%,100% 100%,0 100%)',
  arch: 'inset(0 round 999px 999px 0 0)',
  none: 'none',
};

/** Extra opacity, because a scrim's blurred edge makes it lighter at the corners of the text. */
const SOFT_EDGE = 0.02;

function rgbChannels(colour: string): string {
  const { r = 0, g = 0, b = 0 } = rgb(colour) ?? {};
  return [r, g, b].map((channel) => Math.round(channel * 255)).join();
}

function translucent(colour: string, opacity: number): string {
  return `rgba(${rgbChannels(colour)},${Number(opacity.toFixed(2))})`;
}

/** The hotel's colours and shapes as custom properties, which styles/tokens.css uses. */
export function themeCss(theme: Theme, bannerEdgeUrl: string | undefined): string {
  const { light, dark, scrim, backdrop } = buildPalette(theme);
  const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const textOpacity = scrimOpacity(scrim, dark.text);
  // The opacity of a second layer that, on top of the first, makes the accent colour readable too.
  const addedOpacity = Math.max(0, 1 - (1 - scrimOpacity(scrim, dark.accent)) / (1 - textOpacity));
  const properties = [
    ...Object.entries(light).map(([name, colour]) => `--light-${kebabCase(name)}:${colour}`),
    ...Object.entries(dark).map(([name, colour]) => `--dark-${kebabCase(name)}:${colour}`),
    `--surface-dark-rgb:${rgbChannels(dark.bg)}`,
    `--scrim:${translucent(scrim, textOpacity + SOFT_EDGE)}`,
    `--scrim-added:${translucent(scrim, addedOpacity + SOFT_EDGE)}`,
    `--feature-crop:${CROPS[theme.pictureCrop]}`,
    `--banner-edge:${bannerEdgeUrl ? `url(${bannerEdgeUrl})` : 'linear-gradient(#0000,#0000)'}`,
  ];
  // In older browsers, ::backdrop does not inherit custom properties from the root.
  return `:root{${properties.join(';')}}::backdrop{--backdrop:${translucent(backdrop, 0.78)}}`;
}
