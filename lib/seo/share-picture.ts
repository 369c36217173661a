import type { PhotoEntry } from '@/lib/model/fields';
import { getSite } from '@/lib/source/content';

/** The hotel's default picture for link previews and search results, if it has one. */
export function sharePicture(): PhotoEntry | undefined {
  const { share, hero } = getSite().pictures;
  return share ?? hero;
}
