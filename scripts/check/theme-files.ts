import { readFileSync, statSync } from 'node:fs';
import type { Locale } from '@/i18n/locales';
import { themeContent } from '@/lib/model/content-types/theme';
import { createDiagnostic, mergeDiagnostics, type Diagnostics } from '@/lib/model/diagnostics';
import { BRAND_FOLDER } from '@/lib/model/photo-names';
import type { ReadContent } from '@/lib/parse/read-content';
import { diskPath, type Folders } from '@/lib/source/folders';
import { findDrawnArea, openBrandPicture } from '@/lib/theme/brand-picture';
import { checkBrandPicture, type Appearance } from '@/lib/theme/check-picture';
import { hasCharacter, getTypefaces } from '@/lib/theme/fonts';
import { PUBLIC_ICON, usesPublicIcon } from '@/lib/theme/icon';
import { PUBLIC_LOGO, usesPublicLogo } from '@/lib/theme/logo';
import { isFont } from '@/lib/theme/open-font';
import { memoize } from '@/lib/model/memoize';

function isFontFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() === true && isFont(readFileSync(file));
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

async function getAppearance(data: Buffer): Promise<Appearance> {
  const small = openBrandPicture(data).resize(512, 512, { fit: 'inside' });
  return findDrawnArea(small, 'transparent').then(
    (area) => (area ? 'drawn' : 'blank'),
    () => 'unreadable',
  );
}

async function checkPicture(file: string, data: Buffer, isIcon: boolean): Promise<Partial<Diagnostics>> {
  const appearance = await getAppearance(data);
  // Only a browser ever opens the logo in public/, and browsers read more than sharp does.
  const isLeftToBrowsers = appearance === 'unreadable' && file === PUBLIC_LOGO;
  return checkBrandPicture({ file, data, isIcon, appearance: isLeftToBrowsers ? 'drawn' : appearance });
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
  const fonts = listBrandFiles(content, 'font').filter((file) => exists(file) && !isFontFile(diskPath(file, folders)));
  return mergeDiagnostics([...pictures, { errors: fonts.map((file) => createDiagnostic('notAFont', { file })) }]);
}

/** Returns a test of whether the fonts have a character. Letters must be in both fonts, and symbols in the body font. */
export function drawableCharacters(
  content: ReadContent,
  folders: Folders,
): (character: string, language?: Locale) => boolean {
  const theme = content.find(themeContent);
  if (!theme || !listBrandFiles(content, 'font').every((file) => isFontFile(diskPath(file, folders))))
    return () => true;
  const fonts = content.languages.map((language) => ({ language, ...getTypefaces(theme, language, folders) }));
  const canDraw = (character: string, onlyLanguage: string): boolean =>
    fonts
      .filter(({ language }) => !onlyLanguage || language === onlyLanguage)
      .flatMap(({ heading, body }) => (/\p{L}/u.test(character) ? [heading, body] : [body]))
      .every((faces) => faces.some((face) => hasCharacter(face, character)));
  const getTest = memoize((language) => memoize((character) => canDraw(character, language)));
  return (character, language = '') => getTest(language)(character);
}
