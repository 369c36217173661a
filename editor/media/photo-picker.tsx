import type { ReactNode } from 'react';
import { parentFolder } from '@/lib/model/photo-names';
import { groupBy } from '@/lib/model/values';
import { getTitle } from '../entries/draft';
import { editorLanguage, t } from '../language';
import { Dialog } from './dialog';
import { useForm } from './form-context';
import { Thumbnail } from './photo-image';

/** A dialog for choosing one of the site's photos, grouped by top-level folder. */
export function PhotoPicker({ onPick, onClose }: { onPick(src: string): void; onClose(): void }): ReactNode {
  const { pictures, describe, languages } = useForm().site.inspection.content;
  const getLabel = (src: string): string => getTitle(describe(src)?.alt, [editorLanguage(), ...languages]) ?? src;
  return (
    <Dialog title={t('photo.chooseExisting')} onClose={onClose}>
      {groupBy(pictures.values(), (src) => parentFolder(src).split('/')[0] ?? '').map((sources) => (
        <div key={sources[0]} className="ed-photos">
          {sources.map((src) => (
            <button key={src} type="button" aria-label={getLabel(src)} onClick={() => onPick(src)}>
              <Thumbnail src={src} />
            </button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
