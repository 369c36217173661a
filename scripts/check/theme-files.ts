import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import sharp from 'sharp';
import type { Locale } from '@/i18n/locales';
import { BRAND_FOLDER, themeKind } from '@/lib/model/kinds/theme';
import { problem, type Problem } from '@/lib/model/problems';
import type { ReadContent } from '@/lib/parse/read-content';
import { diskPath, type Folders } from '@/lib/source/folders';
import { hasCharacter, typefacesOf } from '@/lib/theme/fonts';
import { PUBLIC_ICON, usesPublicIcon } from '@/lib/theme/icon';
import { PUBLIC_LOGO, usesPublicLogo } from '@/lib/theme/logo';

/** A browser shows nothing for a PNG that was only renamed, or for an SVG without its namespace. */
export function isSvg(contents: string): boolean {
  // Some drawing programs save as UTF-16.
  return /<(\w+:)?svg\s[^>]*xmlns/.test(contents.replaceAll('\0', ''));
}

function isFont(file: string): boolean {
  try {
    const font = create(readFileSync(file));
    return 'characterSet' in font && font.characterSet.length > 0;
  } catch {
    return false;
  }
}

function namedFiles({ entries }: ReadContent, holds: 'font' | 'picture'): string[] {
  const fields = entries.flatMap((entry) => entry.fields);
  const names = fields.flatMap((field) =>
    field.field === 'brandFile' && field.holds === holds ? String(field.value) : [],
  );
  return [...new Set(names)].map((name) => BRAND_FOLDER + name);
}

/** The logo and the icon in public/, where the site shows them. */
export function publicBrandFiles(content: ReadContent): string[] {
  const theme = content.find(themeKind);
  return theme
    ? [...(usesPublicLogo(theme) ? [PUBLIC_LOGO] : []), ...(usesPublicIcon(theme) ? [PUBLIC_ICON] : [])]
    : [];
}

/** Whether the fonts, the logo and the icon are what their names say. lib/check tells of those that are missing. */
export async function checkThemeFiles(content: ReadContent, folders: Folders): Promise<Problem[]> {
  const isThere = (file: string): boolean => content.snapshot.files.includes(file);
  const pictures = [...namedFiles(content, 'picture'), ...publicBrandFiles(content)]
    .filter(isThere)
    .map(async (file) => {
      const data = readFileSync(diskPath(file, folders));
      if (/\.svg$/i.test(file) && !isSvg(data.toString())) return problem('notSvg', { file });
      // Only a browser ever opens this one.
      if (file === PUBLIC_LOGO) return [];
      return sharp(data)
        .resize(1)
        .toBuffer()
        .then(
          () => [],
          () => problem('notALogo', { file }),
        );
    });
  const fonts = namedFiles(content, 'font').filter((file) => isThere(file) && !isFont(diskPath(file, folders)));
  return [...(await Promise.all(pictures)).flat(), ...fonts.map((file) => problem('notAFont', { file }))];
}

/** Whether a language's fonts have a character: a letter for headings and text, any other sign for text. */
export function drawableCharacters(
  content: ReadContent,
  folders: Folders,
): (character: string, language?: Locale) => boolean {
  const theme = content.find(themeKind);
  if (!theme || !namedFiles(content, 'font').every((file) => isFont(diskPath(file, folders)))) return () => true;
  const fonts = content.languages.map((language) => ({ language, ...typefacesOf(theme, language, folders) }));
  return (character, only) =>
    fonts
      .filter(({ language }) => !only || language === only)
      .flatMap(({ heading, body }) => (/\p{L}/u.test(character) ? [heading, body] : [body]))
      .every((faces) => faces.some((face) => hasCharacter(face, character)));
}
