import { BRAND_FOLDER, PHOTO_FOLDER } from '@/lib/model/photo-names';

/** Uploads are stored in `folder`. An entry refers to them by their path without `root`. */
export const DESTINATIONS = {
  photos: { folder: `${PHOTO_FOLDER}uploads/`, root: PHOTO_FOLDER },
  documents: { folder: 'public/uploads/', root: 'public' },
  brand: { folder: BRAND_FOLDER, root: BRAND_FOLDER },
};

export type Destination = keyof typeof DESTINATIONS;

/** How an entry refers to a file of the repository, such as "/uploads/menu.pdf" for "public/uploads/menu.pdf". */
export function toFieldValue(path: string): string {
  const destination = Object.values(DESTINATIONS).find(({ root }) => path.startsWith(root));
  return path.slice(destination?.root.length);
}
