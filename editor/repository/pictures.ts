import { PHOTO_FOLDER, photoKey } from '@/lib/model/photo-names';
import { uploadOf } from '../entries/uploads';
import { readFile, type Site } from './site';

const addresses = new Map<string, Promise<string>>();

/** An address under which this page can show a file of the repository. */
export function fileUrl(site: Site, name: string): Promise<string> {
  const sha = site.shas.get(name) ?? '';
  // A browser shows an SVG only when it is told the type.
  const type = name.toLowerCase().endsWith('.svg') ? 'image/svg+xml' : '';
  const address =
    addresses.get(sha) ?? readFile(site, name).then((blob) => URL.createObjectURL(blob.slice(0, blob.size, type)));
  addresses.set(sha, address);
  address.catch(() => addresses.delete(sha));
  return address;
}

/** The same for a photo's `src`, which may also be an upload that is not saved yet. */
export async function photoUrl(site: Site, src: string): Promise<string | undefined> {
  const name = site.inspection.content.pictures.get(photoKey(src));
  return uploadOf(src)?.url ?? (name && fileUrl(site, PHOTO_FOLDER + name));
}
