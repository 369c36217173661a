import type { Locale } from '@/i18n/locales';
import { translatorFor } from '@/lib/messages/translator';
import type { Framed, Photo } from './types';

export function altOf(photo: Photo, locale: Locale): string {
  return photo.alt[locale] || translatorFor(locale)('ui.photoFallback');
}

export function srcSetOf(photo: Photo): string {
  return photo.sources.map(({ url, width }) => `${url} ${width}w`).join(', ');
}

/** Dense phone screens get about 1.8 picture pixels to a CSS pixel. More would double the bytes for no visible gain. */
const DENSE_SCREENS = [
  { from: 2.5, share: 0.6 },
  { from: 1.5, share: 0.88 },
];

/** A frame narrower than its picture shows only a part of it, so the file has to be wider than the frame. */
export function sizesOf(photo: Photo, sizes: string, ratio?: number): string {
  const overflow = ratio ? Math.max(1, photo.width / photo.height / ratio) : 1;
  const scale = (entry: string, factor: number): string =>
    entry.replace(/[\d.]+(?=(vw|px)$)/, (length) => String(Math.round(Number(length) * factor)));

  const entries = sizes.split(',').map((entry) => entry.trim());
  const narrowest = entries.pop() ?? '100vw';
  return [
    ...entries.map((entry) => scale(entry, overflow)),
    ...DENSE_SCREENS.map(
      ({ from, share }) => `(-webkit-min-device-pixel-ratio:${from}) ${scale(narrowest, overflow * share)}`,
    ),
    scale(narrowest, overflow),
  ].join(',');
}

/** The `object-position` that brings the focal point as near to the frame's centre as the picture allows. */
export function positionOf(photo: Photo, ratio?: number): string {
  const overflow = ratio ? photo.width / photo.height / ratio : 1;
  const centre = (focus: number, excess: number): number =>
    excess > 1.01 ? Math.min(100, Math.max(0, Math.round((focus * excess - 50) / (excess - 1)))) : focus;
  return `${centre(photo.focus[0], overflow)}% ${centre(photo.focus[1], 1 / overflow)}%`;
}

export function framed(photo: Photo, locale: Locale, sizes: string, ratio?: number): Framed {
  return {
    src: photo.fallback.url,
    srcSet: srcSetOf(photo),
    sizes: sizesOf(photo, sizes, ratio),
    alt: altOf(photo, locale),
    width: photo.width,
    height: photo.height,
    colour: photo.colour,
    focus: positionOf(photo, ratio),
    ratio: Number((ratio ?? photo.width / photo.height).toFixed(3)),
  };
}
