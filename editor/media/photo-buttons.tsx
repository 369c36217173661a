import { useState, type ReactNode } from 'react';
import { DESTINATIONS, uploadName } from '../entries/uploads';
import { t } from '../language';
import { useForm } from './form-context';
import { PhotoPicker } from './photo-picker';
import { UploadButton } from './upload-button';

/** Sveltia converts these formats to WebP, which removes their GPS location. It would store any other unchanged. */
const PHOTO_EXTENSION = /\.(jpe?g|jfif|png|webp|avif|gif|hei[cf])$/i;

interface PhotoButtonsProps {
  label: string;
  multiple?: boolean;
  /** Hides the button for choosing one of the site's photos. */
  uploadOnly?: boolean;
  onAdd(sources: string[]): void;
}

export function PhotoButtons({ label, multiple, uploadOnly, onAdd }: PhotoButtonsProps): ReactNode {
  const { upload, draft } = useForm();
  const [isPicking, setPicking] = useState(false);

  async function uploadFile(file: File): Promise<string> {
    const notAPhoto = new Error(t('upload.notAPhoto', { name: file.name }));
    const extension = PHOTO_EXTENSION.exec(file.name)?.[1];
    if (!extension) throw notAPhoto;
    const name = uploadName(draft.id || draft.collection.name, extension);
    const url = await upload('photos', new File([file], name, { type: file.type })).catch(() => undefined);
    if (!url) throw notAPhoto;
    // The site already has this photo, and the URL is a slash followed by its path.
    if (!url.startsWith('blob:')) return url.slice(1);

    const converted = await (await fetch(url)).blob();
    if (converted.type !== 'image/webp') throw notAPhoto;
    // Until the photo is saved, the URL's fragment records the path that it will get.
    return `${url}#${DESTINATIONS.photos.folder}/${name.replace(PHOTO_EXTENSION, '.webp')}`;
  }

  function pick(src: string): void {
    setPicking(false);
    onAdd([src]);
  }

  return (
    <>
      <UploadButton
        label={label}
        accept="image/*,.heic,.heif"
        multiple={multiple}
        uploadFile={uploadFile}
        onDone={onAdd}
      />
      {!uploadOnly && (
        <button type="button" onClick={() => setPicking(true)}>
          {t('photo.chooseExisting')}
        </button>
      )}
      {isPicking && <PhotoPicker onPick={pick} onClose={() => setPicking(false)} />}
    </>
  );
}
