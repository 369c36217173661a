import { isObject, takeValue, type JsonObject } from '../json-values';
import { below, type Draft, type Location } from './draft';

const PHOTO_FOLDER = 'content/photos/';
const DESCRIPTIONS_FILE = /^content\/photos\/(.*\/)?photos\.json$/;
const PICTURE_EXTENSION = /\.(jpe?g|jfif|png|webp|avif|hei[cf]|tiff?|gif)$/i;
const NATURAL_ORDER = new Intl.Collator('tr', { numeric: true });

/** What a photos.json says about one picture. */
interface Description {
  src: string;
  details: JsonObject;
  from: Location;
  isUsed: boolean;
}

function withoutExtension(name: string): string {
  return name.replace(PICTURE_EXTENSION, '');
}

/** Names of one picture or folder have the same key, whatever their case, Unicode form, slashes and extension. */
function toPhotoKey(name: string): string {
  const path = name.normalize('NFC').split(/[\\/]/).filter(Boolean).join('/');
  return withoutExtension(path).replace(/[ıİ]/g, 'i').toLowerCase();
}

function getFolder(name: string): string {
  return name.split('/').slice(0, -1).join('/');
}

/** Moves what each folder's photos.json says about a picture into the entries that show the picture. */
export class PhotoMover {
  /** The pictures' paths below content/photos, by key and in natural order: 2 comes before 10. */
  private readonly pictures: Map<string, string>;
  private readonly descriptions: Description[] = [];

  constructor(private readonly draft: Draft) {
    const names = draft.original.files
      .filter((file) => file.startsWith(PHOTO_FOLDER) && PICTURE_EXTENSION.test(file))
      .map((file) => file.slice(PHOTO_FOLDER.length).normalize('NFC'))
      .sort((a, b) => NATURAL_ORDER.compare(withoutExtension(a), withoutExtension(b)));
    this.pictures = new Map(names.map((name) => [toPhotoKey(name), name]));
    for (const file of [...draft.texts.keys(), ...draft.undecodable.keys()]) {
      if (DESCRIPTIONS_FILE.test(file)) this.takeDescriptions(file);
    }
  }

  private takeDescriptions(file: string): void {
    this.draft.open(file);
    for (const [name, value] of Object.entries(this.draft.documents.get(file) ?? {})) {
      if (name === '$schema') continue;
      const src = `${getFolder(file)}/${name}`.slice(PHOTO_FOLDER.length);
      const details = isObject(value) ? value : { alt: value };
      this.descriptions.push({ src, details, from: { file, path: [name] }, isUsed: false });
    }
    this.draft.documents.delete(file);
  }

  exists(name: string): boolean {
    return this.pictures.has(toPhotoKey(name));
  }

  /** The pictures directly in a folder. */
  listFolder(folder: string): string[] {
    return [...this.pictures.values()].filter((name) => getFolder(toPhotoKey(name)) === toPhotoKey(folder));
  }

  private writePhoto(to: Location, name: string, description?: Description): void {
    this.draft.set(to, { src: this.pictures.get(toPhotoKey(name)) ?? name, ...structuredClone(description?.details) });
    if (description) this.draft.moves.push({ from: description.from, to });
  }

  private showPhoto(to: Location, name: string): void {
    const description = this.descriptions.findLast(({ src }) => toPhotoKey(src) === toPhotoKey(name));
    this.writePhoto(to, name, description);
    const isSwitchedOff = this.draft.get({ file: to.file, path: ['enabled'] }) === false;
    if (description && !isSwitchedOff) description.isUsed = true;
  }

  /** Turns a picture's name into an object with its description. */
  convertPhoto(location: Location): void {
    const name = this.draft.get(location);
    if (typeof name === 'string') this.showPhoto(location, name.trim());
  }

  /** Turns the folder name under `key` into an album that lists the folder's pictures. */
  convertAlbum(owner: Location, key: string): void {
    const folder = this.draft.get(below(owner, key));
    if (typeof folder !== 'string') return;
    takeValue(this.draft.get(owner), [key]);
    const album = below(owner, 'album');
    this.draft.add(album, { folder, photos: [] });
    this.listFolder(folder.trim()).forEach((src, index) => this.showPhoto(below(album, 'photos', index), src));
  }

  /** Writes the descriptions of pictures that no entry on the site shows into a file of their own. */
  keepUnusedDescriptions(file: string): void {
    const unused = this.descriptions.filter(({ isUsed }) => !isUsed);
    if (unused.length === 0) return;
    this.draft.create(file, { photos: [] });
    for (const [index, description] of unused.entries()) {
      this.writePhoto({ file, path: ['photos', index] }, description.src, description);
    }
  }
}
