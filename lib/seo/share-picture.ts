import type { PhotoEntry } from '@/lib/model/fields';
import { getSite } from '@/lib/source/content';

/** The picture that stands for the hotel in link previews and search results, once it has one. */
export function sharePicture(): PhotoEntry | undefined {
  const { share, hero } = getSite().pictures;
  return share ?? hero;
}
