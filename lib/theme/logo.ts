import { existsSync } from 'node:fs';
import type { Theme } from '@/lib/model/content-types/theme';
import { brandFile, assetUrl, readSource, type Asset, type SourceFile } from './assets';
import { findDrawnArea, openBrandPicture, type Margin } from './brand-picture';
import { toStandardSize, cropSvg, isAnimated, isSvg, liveText } from './svg';

type LogoFile = (Asset | { url: string }) & { width: number; height: number };

/** The hotel's logos for dark and for light backgrounds. */
export interface Logos {
  onDark?: LogoFile;
  onLight?: LogoFile;
}

export const PUBLIC_LOGO = 'public/logo.svg';
/** Three times the largest size in the header, for high-density screens. */
const MAX_SIZE = { width: 720, height: 156 };

/** A logo that fills more than this share of its file's width and height is not cropped. */
const MAX_SHARE_TO_CROP = 0.97;

async function svgLogo(source: SourceFile, margin: Margin): Promise<LogoFile> {
  const picture = openBrandPicture(source.data);
  const { width, height } = await picture.metadata();
  const whole = {
    width,
    height,
    url: assetUrl('logo', 'svg', source),
    type: 'image/svg+xml',
    generate: () => source.data,
  };
  const standard = toStandardSize(source.data);
  // Text and animations may cover a larger area in a browser than in sharp's rendering, so they are not cropped.
  if (!standard || liveText(source.data) || isAnimated(source.data)) return whole;
  const area = await findDrawnArea(picture, margin);
  if (!area || (area.width > width * MAX_SHARE_TO_CROP && area.height > height * MAX_SHARE_TO_CROP)) return whole;
  const url = assetUrl('logo', 'svg', source, JSON.stringify(area));
  return { ...whole, width: area.width, height: area.height, url, generate: () => cropSvg(standard, area) };
}

async function rasterLogo(source: SourceFile, margin: Margin): Promise<LogoFile> {
  const picture = openBrandPicture(source.data);
  const area = (await findDrawnArea(picture, margin)) ?? { left: 0, top: 0, ...(await picture.metadata()).autoOrient };
  const resized = picture.extract(area).resize({ ...MAX_SIZE, fit: 'inside', withoutEnlargement: true });
  return {
    width: area.width,
    height: area.height,
    url: assetUrl('logo', 'webp', source, JSON.stringify([MAX_SIZE, area])),
    type: 'image/webp',
    generate: () => resized.webp({ quality: 90 }).toBuffer(),
  };
}

/** Every page shows the logo, and finding its margin is slow. */
const logoCache = new Map<string, Promise<LogoFile>>();

/** A logo without its empty margin, which would make it look small and misaligned. */
function logoFile(name: string, margin: Margin): Promise<LogoFile> {
  const source = readSource(brandFile(name));
  const key = source.hash + margin;
  const logo = logoCache.get(key) ?? (isSvg(source.data) ? svgLogo(source, margin) : rasterLogo(source, margin));
  logoCache.set(key, logo);
  return logo;
}

/** If theme.json has no logo, the one in public/ is used unchanged. */
export function usesPublicLogo({ logo }: Theme): boolean {
  return !logo.onDark && !logo.onLight && existsSync(PUBLIC_LOGO);
}

export async function getLogos(theme: Theme): Promise<Logos> {
  if (usesPublicLogo(theme)) return { onDark: { url: '/logo.svg', width: 32, height: 36 } };
  const { onDark, onLight } = theme.logo;
  return {
    onDark: onDark ? await logoFile(onDark, 'transparent') : undefined,
    // This one is shown on white, so a white margin counts as empty too.
    onLight: onLight ? await logoFile(onLight, 'white') : undefined,
  };
}
