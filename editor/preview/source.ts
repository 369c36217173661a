// The preview's content source: the draft in memory, with pictures from the repository.
import type { Theme } from '@/lib/model/content-types/theme';
import { BRAND_FOLDER, PHOTO_FOLDER, photoKey } from '@/lib/model/photo-names';
import type { Diagnostic } from '@/lib/model/diagnostics';
import { isComplete, readContent } from '@/lib/parse/read-content';
import type { Renditions } from '@/lib/photos/types';
import type { ContentSource } from '@/lib/source/content-source';
import { withoutHiddenBlocks } from '@/lib/source/published-content';
import type { Logos } from '@/lib/theme/logo';
import { toPlaceholder, type Picture } from './pictures';
import type { PreviewRequest } from './route';
import { readTones } from './tones';

const PUBLIC_LOGO = 'public/logo.svg';

/** Assumed for a photo until it has loaded once. */
const DEFAULT_PHOTO_SIZE = { width: 1800, height: 1200 };

/** The preview shows the original, so it is the only rendition. */
function toRenditions(src: string): Renditions {
  const picture = toPlaceholder(PHOTO_FOLDER + src, DEFAULT_PHOTO_SIZE);
  return { width: picture.width, height: picture.height, colour: '#8a949c', sources: [picture], fallback: picture };
}

async function getLogos({ logo }: Theme, { snapshot, getFileUrl }: PreviewRequest): Promise<Logos> {
  async function loadLogo(name: string | undefined): Promise<Picture | undefined> {
    if (!name) return undefined;
    const image = new Image();
    image.src = await getFileUrl(BRAND_FOLDER + name);
    await image.decode();
    return toPlaceholder(BRAND_FOLDER + name, { width: image.naturalWidth, height: image.naturalHeight });
  }

  if (!logo.onDark && !logo.onLight && snapshot.files.includes(PUBLIC_LOGO)) {
    return { onDark: toPlaceholder(PUBLIC_LOGO, { width: 32, height: 36 }) };
  }
  return { onDark: await loadLogo(logo.onDark), onLight: await loadLogo(logo.onLight) };
}

/** Only the console shows this error. The form explains the same diagnostics to the staff. */
function createError(diagnostics: Diagnostic[]): Error {
  return new Error('The preview cannot render this content.', { cause: diagnostics });
}

/** Throws if an entry has errors. */
export function createPreviewSource(request: PreviewRequest): ContentSource {
  // Staff must see the entry that they edit, even if it is scheduled, has expired or is on a list's second page.
  const content = { ...withoutHiddenBlocks(readContent(request.snapshot)), isUnpaginated: true };
  if (!isComplete(content)) throw createError([]);
  return {
    getContent: () => content,
    getAllContent: () => content,
    getSettings: () => ({ noindex: true }),
    findRenditions(src) {
      const storedName = content.pictures.get(photoKey(src));
      return storedName ? toRenditions(storedName) : undefined;
    },
    getTones: ({ src }) => readTones(PHOTO_FOLDER + content.pictures.get(photoKey(src)), request),
    findForecast: () => undefined,
    getLogos: (theme) => getLogos(theme, request),
    getHeadingFonts: () => [],
    usesPublicIcon: () => false,
    createError,
  };
}
