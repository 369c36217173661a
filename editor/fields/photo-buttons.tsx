import { useState, type ReactNode } from 'react';
import { t } from '../language';
import { Icon } from '../ui';
import { PhotoPicker } from './photo-picker';
import { UploadButton } from './upload-button';

interface PhotoButtonsProps {
  label: string;
  multiple?: boolean;
  onAdd(sources: string[]): void;
}

/** Uploads photos, or picks one of the site's. */
export function PhotoButtons({ label, multiple, onAdd }: PhotoButtonsProps): ReactNode {
  const [isPicking, setPicking] = useState(false);

  function pick(src: string): void {
    setPicking(false);
    onAdd([src]);
  }

  return (
    <>
      <UploadButton label={label} kind="photo" multiple={multiple} onDone={onAdd} />
      <button type="button" className="ed-button" onClick={() => setPicking(true)}>
        <Icon name="photo" /> {t('photo.chooseExisting')}
      </button>
      {isPicking && <PhotoPicker onPick={pick} onClose={() => setPicking(false)} />}
    </>
  );
}
