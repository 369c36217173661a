import { readFileSync } from 'node:fs';
import type { Locale } from '@/i18n/locales';
import { BRAND_FOLDER, themeContent } from '@/lib/model/content-types/theme';
import { createDiagnostic, mergeDiagnostics, type Diagnostics, type Diagnostic } from '@/lib/model/diagnostics';
import type { ReadContent } from '@/lib/parse/read-content';
import { diskPath, type Folders } from '@/lib/source/folders';
import { findDrawnArea, openBrandPicture } from '@/lib/theme/brand-picture';
import { hasCharacter, openRegular, getTypefaces } from '@/lib/theme/fonts';
import { PUBLIC_ICON, usesPublicIcon } from '@/lib/theme/icon';
import { PUBLIC_LOGO, usesPublicLogo } from '@/lib/theme/logo';
import { hasEmbeddedFont, isSvg, linkedFiles, liveText } from '@/lib/theme/svg';

function isFont(file: string): boolean {
  try {
    const font = openRegular(readFileSync(file));
    // A damaged font may open, and fail only when a letter is drawn.
    const letters = font.characterSet.slice(0, 100).map((code) => font.glyphForCodePoint(code).path);
    return letters.length > 0;
  } catch {
    return false;
  }
}

function listBrandFiles({ entries }: ReadContent, fileType: 'font' | 'picture'): string[] {
  const fields = entries.flatMap((entry) => entry.fields);
  const names = fields.flatMap((field) =>
    field.field === 'brandFile' && field.fileType === fileType ? String(field.value) : [],
  );
  return [...new Set(names)].map((name) => BRAND_FOLDER + name);
}

/** Returns public/'s logo and icon, if the theme uses them. */
export function publicBrandFiles(content: ReadContent): string[] {
  const theme = content.find(themeContent);
  const files: string[] = [];
  if (theme && usesPublicLogo(theme)) files.push(PUBLIC_LOGO);
  if (theme && usesPublicIcon(theme)) files.push(PUBLIC_ICON);
  return files;
}

/** Whether a logo or an icon can be read, and has any visible pixels. */
async function getAppearance(data: Buffer): Promise<'drawn' | 'blank' | 'unreadable'> {
  const small = openBrandPicture(data).resize(512, 512, { fit: 'inside' });
  return findDrawnArea(small, 'transparent').then(
    (area) => (area ? 'drawn' : 'blank'),
    () => 'unreadable',
  );
}

async function checkPicture(file: string, data: Buffer, isIcon: boolean): Promise<Partial<Diagnostics>> {
  if (/\.svg$/i.test(file) && !isSvg(data)) return { errors: [createDiagnostic('notSvg', { file })] };
  const appearance = await getAppearance(data);
  // Only a browser ever opens the logo in public/, and browsers read more than sharp does.
  if (appearance === 'unreadable' && file !== PUBLIC_LOGO) return { errors: [createDiagnostic('notALogo', { file })] };

  const names = isSvg(data) ? linkedFiles(data) : [];
  const written = isSvg(data) ? liveText(data) : '';
  const warnings: Diagnostic[] = [];
  if (names.length > 0) warnings.push(createDiagnostic('svgLinksFiles', { file }, { names }));
  // The build draws the icons, and cannot use an embedded font as a browser does.
  if (written && (isIcon || !hasEmbeddedFont(data)))
    warnings.push(createDiagnostic('svgLiveText', { file }, { written }));
  if (appearance !== 'blank' || written) return { warnings };
  return names.length > 0 ? { errors: warnings } : { warnings: [createDiagnostic('blankLogo', { file })] };
}

/** Checks that the fonts, the logo and the icon will render properly. lib/check reports missing files. */
export async function checkThemeFiles(content: ReadContent, folders: Folders): Promise<Diagnostics> {
  const exists = (file: string): boolean => content.snapshot.files.includes(file);
  const icons = [PUBLIC_ICON, BRAND_FOLDER + content.find(themeContent)?.icon];
  const pictures = await Promise.all(
    [...listBrandFiles(content, 'picture'), ...publicBrandFiles(content)]
      .filter(exists)
      .map((file) => checkPicture(file, readFileSync(diskPath(file, folders)), icons.includes(file))),
  );
  const fonts = listBrandFiles(content, 'font').filter((file) => exists(file) && !isFont(diskPath(file, folders)));
  return mergeDiagnostics([...pictures, { errors: fonts.map((file) => createDiagnostic('notAFont', { file })) }]);
}

/** Returns a test of whether the fonts have a character. Letters must be in both fonts, and symbols in the body font. */
export function drawableCharacters(
  content: ReadContent,
  folders: Folders,
): (character: string, language?: Locale) => boolean {
  const theme = content.find(themeContent);
  if (!theme || !listBrandFiles(content, 'font').every((file) => isFont(diskPath(file, folders)))) return () => true;
  const fonts = content.languages.map((language) => ({ language, ...getTypefaces(theme, language, folders) }));
  return (character, onlyLanguage) =>
    fonts
      .filter(({ language }) => !onlyLanguage || language === onlyLanguage)
      .flatMap(({ heading, body }) => (/\p{L}/u.test(character) ? [heading, body] : [body]))
      .every((faces) => faces.some((face) => hasCharacter(face, character)));
}
