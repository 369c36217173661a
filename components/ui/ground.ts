import type { Photo } from '@/lib/photos/types';
import { isBright } from '@/lib/theme/palette';

/** The class for a block whose words stand on a picture, or on the hotel's colours while it has none. */
export function groundOf(photo?: Photo): string | undefined {
  if (!photo) return 'on-colour';
  return isBright(photo.colour) ? 'on-bright' : undefined;
}
