import { existsSync } from 'node:fs';
import type { Theme } from '@/lib/model/kinds/theme';
import { brandFile, assetUrl, readSource, type Asset, type SourceFile } from './assets';
import { drawnArea, openBrandPicture, type Margin } from './brand-picture';
import { atStandardSize, cropSvg, isAnimated, isSvg, liveText } from './svg';

type LogoFile = (Asset | { url: string }) & { width: number; height: number };

/** The hotel's logos for dark and for light backgrounds. */
export interface Logos {
  onDark?: LogoFile;
  onLight?: LogoFile;
}

export const PUBLIC_LOGO = 'public/logo.svg';
/** Three times the most that the header shows, for dense screens. */
const LARGEST = { width: 720, height: 156 };

/** A logo that fills more of its file's width and height than this is left as it is. */
const FULL = 0.97;

async function svgLogo(source: SourceFile, margin: Margin): Promise<LogoFile> {
  const picture = openBrandPicture(source.data);
  const { width, height } = await picture.metadata();
  const whole = { width, height, url: assetUrl('logo', 'svg', source), type: 'image/svg+xml', make: () => source.data };
  const standard = atStandardSize(source.data);
  // Live text and animations may reach further in a guest's browser than they do here.
  if (!standard || liveText(source.data) || isAnimated(source.data)) return whole;
  const area = await drawnArea(picture, margin);
  if (!area || (area.width > width * FULL && area.height > height * FULL)) return whole;
  const url = assetUrl('logo', 'svg', source, JSON.stringify(area));
  return { ...whole, width: area.width, height: area.height, url, make: () => cropSvg(standard, area) };
}

async function rasterLogo(source: SourceFile, margin: Margin): Promise<LogoFile> {
  const picture = openBrandPicture(source.data);
  const area = (await drawnArea(picture, margin)) ?? { left: 0, top: 0, ...(await picture.metadata()).autoOrient };
  const small = picture.extract(area).resize({ ...LARGEST, fit: 'inside', withoutEnlargement: true });
  return {
    width: area.width,
    height: area.height,
    url: assetUrl('logo', 'webp', source, JSON.stringify([LARGEST, area])),
    type: 'image/webp',
    make: () => small.webp({ quality: 90 }).toBuffer(),
  };
}

/** Every page shows the logo, and finding its margin is slow. */
const prepared = new Map<string, Promise<LogoFile>>();

/** A logo without its empty margin, which would make it look small and out of line. */
function logoFile(name: string, margin: Margin): Promise<LogoFile> {
  const source = readSource(brandFile(name));
  const key = source.hash + margin;
  const logo = prepared.get(key) ?? (isSvg(source.data) ? svgLogo(source, margin) : rasterLogo(source, margin));
  prepared.set(key, logo);
  return logo;
}

/** Where theme.json names no logo, the one in public/ is used as it is. */
export function usesPublicLogo({ logo }: Theme): boolean {
  return !logo.onDark && !logo.onLight && existsSync(PUBLIC_LOGO);
}

export async function logosOf(theme: Theme): Promise<Logos> {
  if (usesPublicLogo(theme)) return { onDark: { url: '/logo.svg', width: 32, height: 36 } };
  const { onDark, onLight } = theme.logo;
  return {
    onDark: onDark ? await logoFile(onDark, 'transparent') : undefined,
    // It stands on white, where a white margin is as empty as a transparent one.
    onLight: onLight ? await logoFile(onLight, 'white') : undefined,
  };
}
