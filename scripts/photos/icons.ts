import sharp, { type Sharp } from 'sharp';
import { photoCachePath } from '@/lib/photos/manifest';
import { getHotel, getLanguages, getTheme } from '@/lib/source/content';
import { openBrandPicture } from '@/lib/theme/brand-picture';
import { iconPicture } from '@/lib/theme/icon';
import { writeAtomically } from '../support/files';

const FAVICON_SIZE = 48;
const TOUCH_ICON_SIZE = 180;

function resizeIcon(picture: Buffer, size: number): Sharp {
  return openBrandPicture(picture).resize(size, size, { fit: 'contain', background: '#0000' });
}

/** An ICO file can be a plain PNG after a 22-byte header, which ends with the length and offset of the PNG. */
function toIco(png: Buffer): Buffer {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, FAVICON_SIZE, FAVICON_SIZE, 0, 0, 1, 0, 32, 0, ...Buffer.alloc(8)]);
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

export async function prepareIcons(): Promise<void> {
  const picture = iconPicture(getTheme(), getHotel().name, getLanguages()[0]);
  const favicon = await resizeIcon(picture, FAVICON_SIZE).png().toBuffer();
  await writeAtomically(photoCachePath('favicon.ico'), toIco(favicon));
  // iOS shows transparent pixels as black.
  const touchIcon = sharp(await resizeIcon(picture, TOUCH_ICON_SIZE).toBuffer()).flatten({ background: '#ffffff' });
  await writeAtomically(photoCachePath('apple-touch-icon.png'), await touchIcon.png().toBuffer());
}
