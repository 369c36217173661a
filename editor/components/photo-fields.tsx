import type { ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import type { Album, PhotoEntry } from '@/lib/model/fields';
import { photoKey, picturesIn } from '@/lib/model/photo-names';
import type { KeyPath } from '@/lib/model/problems';
import { valueAt } from '@/lib/model/values';
import { titleOf } from '../entries/draft';
import { editorLanguage, tell } from '../language';
import { FormContext, useForm, type FieldProps, type Form } from './form-context';
import { Fieldset } from './frame';
import { Fold } from './group-fields';
import { Items } from './list-field';
import { PhotoButtons } from './photo-buttons';
import { FocusPicker, Thumbnail } from './photo-picture';
import { WordsField } from './words-field';

const ALT = { type: 'words', name: ['alt'], required: false } satisfies FieldProps['control'];

function PhotoDetails({ path, photo }: { path: KeyPath; photo: PhotoEntry }): ReactNode {
  const { set } = useForm();
  return (
    <>
      <FocusPicker
        src={photo.src}
        focus={photo.focus ?? [50, 50]}
        onChange={(focus) => set([...path, 'focus'], focus)}
      />
      <WordsField control={ALT} path={[...path, 'alt']} value={photo.alt} label={tell(WORDS.alt)} />
    </>
  );
}

/** A picture that the site already shows brings its description and its focal point. */
function photoOf({ site }: Form, src: string): PhotoEntry {
  return { ...site.inspection.content.describe(src), src };
}

export function PhotoField(props: FieldProps<'photo'>): ReactNode {
  const { control, path } = props;
  const form = useForm();
  const photo = valueAt(props.value, ['src']) ? (props.value as PhotoEntry) : undefined;
  return (
    <Fieldset {...props} parts={['alt']}>
      <div className="ed-fields">
        {photo && <PhotoDetails path={path} photo={photo} />}
        <div className="ed-buttons">
          <PhotoButtons
            label={photo ? WORDS.replacePhoto : WORDS.addPhoto}
            onAdd={([src = '']) => form.set(path, photoOf(form, src))}
          />
          {photo && !control.required && (
            <button type="button" onClick={() => form.set(path, undefined)}>
              {tell(WORDS.remove)}
            </button>
          )}
        </div>
      </div>
    </Fieldset>
  );
}

/** Shows the pictures that were dropped into the album's folder too. The first change writes them into its list. */
export function AlbumField(props: FieldProps<'album'>): ReactNode {
  const { control, path } = props;
  const form = useForm();
  const album = (props.value ?? {}) as Partial<Album>;
  const owner = path.length > 1 ? valueAt(form.complete, [...path.slice(0, -1), 'id']) : form.draft.id;
  const inFolder = picturesIn(
    form.site.inspection.content.pictures,
    album.folder ?? control.folder.replace('{id}', String(owner)),
  );
  const without = (sources: string[]): string[] =>
    inFolder.filter((src) => !sources.map(photoKey).includes(photoKey(src)));
  const photosOf = ({ photos = [], leftOut = [] }: Partial<Album> = {}): PhotoEntry[] => [
    ...photos,
    ...without([...photos.map(({ src }) => src), ...leftOut]).map((src) => ({ src })),
  ];
  const photos = photosOf(album);

  function change(edit: (now: PhotoEntry[]) => unknown[]): void {
    form.set(path, (now?: Partial<Album>) => {
      const next = edit(photosOf(now)) as PhotoEntry[];
      const leftOut = without(next.map(({ src }) => src));
      return { ...(now?.folder && { folder: now.folder }), photos: next, ...(leftOut.length > 0 && { leftOut }) };
    });
  }
  const listing: Form = {
    ...form,
    set(at, value) {
      if (photos.length > (album.photos?.length ?? 0)) change((now) => now);
      form.set(at, value);
    },
  };
  const nameOf = (photo: unknown, index: number): string =>
    titleOf(valueAt(photo, ['alt']), [editorLanguage(), ...form.languages]) ?? `${index + 1}.`;
  return (
    <Fieldset {...props}>
      <FormContext value={listing}>
        <Items items={photos} onChange={(next) => change(() => next)} nameOf={nameOf}>
          {(item, index) => {
            const [photo, at] = [item as PhotoEntry, [...path, 'photos', index]];
            const title = (
              <>
                <Thumbnail src={photo.src} /> {nameOf(photo, index)}
              </>
            );
            return (
              <Fold title={title} paths={[at]} startsOpen={photo.src.startsWith('blob:')}>
                <PhotoDetails path={at} photo={photo} />
              </Fold>
            );
          }}
        </Items>
      </FormContext>
      <div className="ed-buttons">
        <PhotoButtons
          label={WORDS.addPhotos}
          multiple
          onAdd={(sources) => change((now) => [...now, ...sources.map((src) => photoOf(form, src))])}
        />
      </div>
    </Fieldset>
  );
}
