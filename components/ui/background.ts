import type { Photo } from '@/lib/photos/types';
import { isBright } from '@/lib/theme/palette';

/** The class for a block with text over a photo, or over the hotel's colours if there is no photo. */
export function backgroundClass(photo?: Photo): string | undefined {
  if (!photo) return 'on-colour';
  return isBright(photo.colour) ? 'on-bright' : undefined;
}
