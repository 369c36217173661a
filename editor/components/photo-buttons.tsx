import { useState, type ReactNode } from 'react';
import { WORDS, type Pair } from '@/i18n/editor/words';
import { DESTINATIONS, uploadName } from '../entries/uploads';
import { tell } from '../language';
import { useForm } from './form-context';
import { PhotoPicker } from './photo-picker';
import { UploadButton } from './upload-button';

/** Sveltia redraws these, which drops their location. It would store any other as it is. */
const REDRAWN = /\.(jpe?g|jfif|png|webp|avif|gif|hei[cf])$/i;

interface PhotoButtonsProps {
  label: Pair;
  multiple?: boolean;
  onlyNew?: boolean;
  onAdd(sources: string[]): void;
}

export function PhotoButtons({ label, multiple, onlyNew, onAdd }: PhotoButtonsProps): ReactNode {
  const { upload, draft } = useForm();
  const [isPicking, setPicking] = useState(false);

  async function take(file: File): Promise<string> {
    const refusal = new Error(tell(WORDS.notAPhoto, { name: file.name }));
    const [extension] = REDRAWN.exec(file.name) ?? [];
    if (!extension) throw refusal;
    const named = new File([file], uploadName(draft.id || draft.subject.name, extension.slice(1)), { type: file.type });
    const address = await upload('photos', named).catch(() => Promise.reject(refusal));
    if (!address.startsWith('blob:')) return address.slice(1);
    if ((await (await fetch(address)).blob()).type !== 'image/webp') throw refusal;
    return `${address}#${DESTINATIONS.photos.folder}/${named.name.replace(REDRAWN, '.webp')}`;
  }
  function pick(src: string): void {
    setPicking(false);
    onAdd([src]);
  }
  return (
    <>
      <UploadButton label={tell(label)} accept="image/*,.heic,.heif" multiple={multiple} take={take} onDone={onAdd} />
      {!onlyNew && (
        <button type="button" onClick={() => setPicking(true)}>
          {tell(WORDS.sitePhotos)}
        </button>
      )}
      {isPicking && <PhotoPicker onPick={pick} onClose={() => setPicking(false)} />}
    </>
  );
}
