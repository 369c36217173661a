import type { ReactNode } from 'react';
import type { Album, PhotoEntry } from '@/lib/model/fields';
import { photoKey, picturesIn } from '@/lib/model/photo-names';
import type { FieldPath } from '@/lib/model/diagnostics';
import { valueAt } from '@/lib/model/values';
import { getTitle } from '../entries/draft';
import type { ControlOf } from '../forms/controls';
import { t } from '../language';
import { Thumbnail } from '../media/thumbnail';
import { Collapsible } from './collapsible';
import { Fieldset } from './field-frame';
import { FormContext, useForm, type FieldProps, type Form } from './form-context';
import { LocalizedTextField } from './localized-text-field';
import { PhotoButtons } from './photo-buttons';
import { FocusPicker } from './focus-picker';
import { SortableList } from './sortable-list';

const ALT_CONTROL: ControlOf<'localizedText'> = { type: 'localizedText', name: ['alt'], required: false };

function PhotoDetails({ path, photo }: { path: FieldPath; photo: PhotoEntry }): ReactNode {
  const { set } = useForm();
  return (
    <>
      <FocusPicker
        src={photo.src}
        focus={photo.focus ?? [50, 50]}
        onChange={(focus) => set([...path, 'focus'], focus)}
      />
      <LocalizedTextField control={ALT_CONTROL} path={[...path, 'alt']} value={photo.alt} label={t('photo.alt')} />
    </>
  );
}

/** A picture that the site already shows keeps its alt text and its focal point. */
function toPhotoEntry({ site }: Form, src: string): PhotoEntry {
  return { ...site.inspection.content.describe(src), src };
}

export function PhotoField(props: FieldProps<'photo'>): ReactNode {
  const { control, path } = props;
  const form = useForm();
  const photo = valueAt(props.value, ['src']) ? (props.value as PhotoEntry) : undefined;
  return (
    <Fieldset {...props} childKeys={['alt']}>
      <div className="ed-fields">
        {photo && <PhotoDetails path={path} photo={photo} />}
        <div className="ed-actions">
          <PhotoButtons
            label={t(photo ? 'photo.replace' : 'photo.upload')}
            onAdd={([src = '']) => form.set(path, toPhotoEntry(form, src))}
          />
          {photo && !control.required && (
            <button type="button" className="ed-button" onClick={() => form.set(path, undefined)}>
              {t('list.remove')}
            </button>
          )}
        </div>
      </div>
    </Fieldset>
  );
}

/** An album shows its listed photos and the other pictures in its folder. The first change lists all of them. */
export function AlbumField(props: FieldProps<'album'>): ReactNode {
  const { control, path } = props;
  const form = useForm();
  const album = (props.value ?? {}) as Partial<Album>;
  const ownerId = path.length > 1 ? valueAt(form.valueWithIds, [...path.slice(0, -1), 'id']) : form.draft.id;
  const folder = album.folder ?? control.folder.replace('{id}', String(ownerId));

  function folderPicturesExcept(sources: string[]): string[] {
    const excluded = sources.map(photoKey);
    return picturesIn(form.site.inspection.content.pictures, folder).filter((src) => !excluded.includes(photoKey(src)));
  }

  function listPhotos({ photos = [], leftOut = [] }: Partial<Album> = {}): PhotoEntry[] {
    const unlisted = folderPicturesExcept([...photos.map(({ src }) => src), ...leftOut]);
    return [...photos, ...unlisted.map((src) => ({ src }))];
  }

  function updatePhotos(update: (current: PhotoEntry[]) => PhotoEntry[]): void {
    form.set(path, (current?: Partial<Album>) => {
      const photos = update(listPhotos(current));
      // A removed picture stays in the folder, so it must be recorded as left out.
      const leftOut = folderPicturesExcept(photos.map(({ src }) => src));
      return { ...(current?.folder && { folder: current.folder }), photos, ...(leftOut.length > 0 && { leftOut }) };
    });
  }

  const photos = listPhotos(album);
  const savedSources = listPhotos(valueAt(form.savedValue, path) as Partial<Album> | undefined).map(({ src }) => src);
  const hasUnlisted = photos.length > (album.photos?.length ?? 0);

  /** An unlisted picture must be in the list before its alt text or focal point can be set. */
  function setPhotoField(fieldPath: FieldPath, value: unknown): void {
    if (hasUnlisted) updatePhotos((current) => current);
    form.set(fieldPath, value);
  }

  function addPhotos(sources: string[]): void {
    updatePhotos((current) => {
      const added = [...new Set(sources)].filter((src) => !current.some((photo) => photo.src === src));
      return [...current, ...added.map((src) => toPhotoEntry(form, src))];
    });
  }

  function getPhotoTitle(photo: PhotoEntry, index: number): string {
    return getTitle(photo.alt, [...form.shownLanguages, ...form.languages]) ?? t('list.item', { number: index + 1 });
  }

  function renderPhoto(photo: PhotoEntry, index: number): ReactNode {
    const photoPath = [...path, 'photos', index];
    const title = (
      <>
        <Thumbnail src={photo.src} /> {getPhotoTitle(photo, index)}
      </>
    );
    return (
      <Collapsible title={title} paths={[photoPath]} defaultOpen={!photo.alt && !savedSources.includes(photo.src)}>
        <PhotoDetails path={photoPath} photo={photo} />
      </Collapsible>
    );
  }

  return (
    <Fieldset {...props}>
      <FormContext value={{ ...form, set: setPhotoField }}>
        <SortableList items={photos} onChange={(next) => updatePhotos(() => next)} getTitle={getPhotoTitle}>
          {renderPhoto}
        </SortableList>
      </FormContext>
      <div className="ed-actions">
        <PhotoButtons label={t('photo.addSeveral')} multiple onAdd={addPhotos} />
      </div>
    </Fieldset>
  );
}
