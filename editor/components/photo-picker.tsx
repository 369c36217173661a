import type { ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { folderOf } from '@/lib/model/photo-names';
import { groupBy } from '@/lib/model/values';
import { titleOf } from '../entries/draft';
import { editorLanguage, tell } from '../language';
import { useForm } from './form-context';
import { Thumbnail } from './photo-picture';
import { Sheet } from './sheets';

/** The photos that the site already has, folder by folder. */
export function PhotoPicker({ onPick, onClose }: { onPick(src: string): void; onClose(): void }): ReactNode {
  const { pictures, describe, languages } = useForm().site.inspection.content;
  const nameOf = (src: string): string => titleOf(describe(src)?.alt, [editorLanguage(), ...languages]) ?? src;
  return (
    <Sheet title={tell(WORDS.sitePhotos)} onClose={onClose}>
      {groupBy(pictures.values(), (src) => folderOf(src).split('/')[0] ?? '').map((sources) => (
        <div key={sources[0]} className="ed-photos">
          {sources.map((src) => (
            <button key={src} type="button" aria-label={nameOf(src)} onClick={() => onPick(src)}>
              <Thumbnail src={src} />
            </button>
          ))}
        </div>
      ))}
    </Sheet>
  );
}
