import { existsSync } from 'node:fs';
import sharp from 'sharp';
import type { Theme } from '@/lib/model/kinds/theme';
import { brandFile, assetUrl, readSource, type Asset } from './assets';

type LogoFile = (Asset | { url: string }) & { width: number; height: number };

export const PUBLIC_LOGO = 'public/logo.svg';
/** Three times the most that the header shows, for dense screens. */
const LARGEST = { width: 720, height: 156 };

async function logoFile(file: string): Promise<LogoFile> {
  const source = readSource(file);
  const { format, autoOrient: size } = await sharp(source.data).metadata();
  if (format === 'svg') {
    return { ...size, url: assetUrl('logo', 'svg', source), type: 'image/svg+xml', make: () => source.data };
  }
  const small = sharp(source.data, { autoOrient: true }).resize({
    ...LARGEST,
    fit: 'inside',
    withoutEnlargement: true,
  });
  return {
    ...size,
    url: assetUrl('logo', 'webp', source, JSON.stringify(LARGEST)),
    type: 'image/webp',
    make: () => small.webp({ quality: 90 }).toBuffer(),
  };
}

/** Where theme.json names no logo, the one in public/ is used as it is. */
export function usesPublicLogo({ logo }: Theme): boolean {
  return !logo.onDark && !logo.onLight && existsSync(PUBLIC_LOGO);
}

/** The logo for each ground that the hotel has one for. */
export async function logosOf(theme: Theme): Promise<{ onDark?: LogoFile; onLight?: LogoFile }> {
  if (usesPublicLogo(theme)) return { onDark: { url: '/logo.svg', width: 32, height: 36 } };
  const [onDark, onLight] = await Promise.all(
    [theme.logo.onDark, theme.logo.onLight].map((name) => (name ? logoFile(brandFile(name)) : undefined)),
  );
  return { onDark, onLight };
}
