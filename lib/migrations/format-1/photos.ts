import { PHOTO_FOLDER, folderOf, photoKey, picturesIn, picturesOf } from '@/lib/model/photo-names';
import type { Place } from '@/lib/model/problems';
import { isRecord } from '@/lib/model/values';
import { below, take, type Draft, type Target } from './draft';

const SIDECAR = /^content\/photos\/(.*\/)?photos\.json$/;

/** Moves what each folder's photos.json said of a picture into the entries that show it. */
export class PhotoMover {
  readonly pictures: Map<string, string>;
  private readonly described = new Map<string, { src: string; facts: unknown; from: Place }>();
  private readonly shown = new Set<string>();

  constructor(private readonly draft: Draft) {
    this.pictures = picturesOf(draft.old.files);
    for (const file of [...draft.texts.keys()].filter((name) => SIDECAR.test(name))) {
      const sidecar = draft.open(file);
      draft.documents.delete(file);
      for (const [name, facts] of Object.entries(sidecar ?? {}).filter(([key]) => key !== '$schema')) {
        const src = `${folderOf(file)}/${name}`.slice(PHOTO_FOLDER.length);
        this.described.set(photoKey(src), { src, facts, from: { file, path: [name] } });
      }
    }
  }

  private place(to: Target, name: string, named?: Place): void {
    const key = photoKey(name);
    const src = this.pictures.get(key) ?? name;
    const sidecar = { file: `${folderOf(PHOTO_FOLDER + src)}/photos.json`, path: [src.split('/').at(-1) ?? ''] };
    const { facts, from = sidecar } = this.described.get(key) ?? {};
    this.draft.set(
      to,
      { src, ...(isRecord(facts) ? structuredClone(facts) : facts !== undefined && { alt: facts }) },
      from,
    );
    this.draft.origins.push({ to: below(to, 'src'), from: named ?? from });
    if (this.draft.get({ file: to.file, path: ['enabled'] }) !== false) this.shown.add(key);
  }

  /** Turns a picture's name, which stood at `from`, into its entry. */
  photo(to: Target, from: Place = to): void {
    const name = this.draft.get(to);
    if (typeof name === 'string') this.place(to, name.trim(), from);
  }

  /** Turns the folder's name under `key` into an album that lists its pictures. */
  album(owner: Target, key: string, from: Target = owner): void {
    const folder = this.draft.get(below(owner, key));
    if (typeof folder !== 'string') return;
    take(this.draft.get(owner), [key]);
    const album = below(owner, 'album');
    this.draft.set(album, { folder, photos: [] });
    this.draft.origins.push({ to: below(album, 'folder'), from: below(from, key) });
    picturesIn(this.pictures, folder.trim()).forEach((src, index) => this.place(below(album, 'photos', index), src));
  }

  /** Keeps the descriptions of the pictures that no entry on the site shows. */
  keepOthers(file: string): void {
    const others = [...this.described].filter(([key]) => !this.shown.has(key));
    if (others.length === 0) return;
    this.draft.documents.set(file, { photos: [] });
    others.forEach(([, { src }], index) => this.place({ file, path: ['photos', index] }, src));
  }
}
