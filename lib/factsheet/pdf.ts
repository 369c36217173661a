import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { directionOf, regionalTag, type Locale } from '@/i18n/locales';
import type { Theme } from '@/lib/model/content-types/theme';
import { getPhoto } from '@/lib/photos';
import { renditionPath } from '@/lib/photos/manifest';
import type { Photo } from '@/lib/photos/types';
import { getSite, getTheme } from '@/lib/source/content';
import { fallbackTypefaces, getTypefaces } from '@/lib/theme/fonts';
import { buildPalette } from '@/lib/theme/palette';
import { cacheBetweenBuilds } from '@/lib/source/build-cache';
import { getThemeSheet } from '@/lib/theme/style-sheet';
import { registerFonts } from './fonts';
import { drawFactsheet, MARGINS, PAGE, PICTURE } from './layout';
import { createPdfWriter } from './pdf-writer';
import { getFactsheet, type Factsheet } from './factsheet';

/** Crops a photo to the masthead's aspect ratio, centred as near to its focal point as possible. */
function cropForMasthead({ fallback, focus }: Photo): Promise<Buffer> {
  const ratio = PICTURE.width / PICTURE.height;
  const width = Math.min(fallback.width, Math.round(fallback.height * ratio));
  const height = Math.min(fallback.height, Math.round(fallback.width / ratio));
  const offset = (fullSize: number, cropSize: number, percent: number): number =>
    Math.round(Math.min(fullSize - cropSize, Math.max(0, (fullSize * percent) / 100 - cropSize / 2)));
  const left = offset(fallback.width, width, focus[0]);
  const top = offset(fallback.height, height, focus[1]);
  return sharp(renditionPath(fallback.url)).extract({ left, top, width, height }).jpeg({ quality: 82 }).toBuffer();
}

export async function writePdf(
  sheet: Factsheet,
  picture: Buffer | undefined,
  locale: Locale,
  theme: Theme,
): Promise<Buffer> {
  const pdf = new PDFDocument({
    size: [PAGE.width, PAGE.height],
    margins: MARGINS,
    bufferPages: true,
    // No built-in font is used, so none is loaded.
    font: '',
    lang: regionalTag(locale),
    displayTitle: true,
    // With a fixed date, the same content gives the same file, so cached copies stay valid.
    info: { Title: `${sheet.name}: ${sheet.title}`, Author: sheet.name, CreationDate: new Date(0) },
  });
  const direction = directionOf(locale);
  const chooseFont = await registerFonts(pdf, getTypefaces(theme, locale), fallbackTypefaces(theme), direction);
  const writer = createPdfWriter(pdf, chooseFont, direction);
  drawFactsheet(pdf, writer, buildPalette(theme), sheet, picture);
  pdf.end();
  return buffer(pdf);
}

export async function factsheetResponse(locale: Locale): Promise<Response> {
  const { hero } = getSite().pictures;
  const photo = hero && getPhoto(hero);
  const sheet = getFactsheet(locale);
  const theme = getTheme();
  // The style sheet's URL changes with the fonts' files.
  const inputs = [sheet, photo, theme, getThemeSheet(theme, locale).url];
  const file = await cacheBetweenBuilds(`factsheet_${locale}.pdf`, inputs, async () =>
    writePdf(sheet, photo && (await cropForMasthead(photo)), locale, theme),
  );
  return new Response(new Uint8Array(file), { headers: { 'Content-Type': 'application/pdf' } });
}
