import { useState, type ReactNode } from 'react';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import { getTitle } from '../entries/draft';
import { t } from '../language';
import { toFieldValue } from '../media/destinations';
import { listPendingUploads } from '../media/pending-uploads';
import { Thumbnail } from '../media/thumbnail';
import { sortNewestFirst, toDisplayName } from '../media/upload-names';
import { createMatcher, fold } from '../search/matching';
import { Dialog, SearchBox } from '../ui';
import { useForm } from './form-context';

/** A dialog for choosing one of the site's photos. It searches their file names and descriptions. */
export function PhotoPicker({ onPick, onClose }: { onPick(src: string): void; onClose(): void }): ReactNode {
  const { site, draft, languages } = useForm();
  const [query, setQuery] = useState('');
  const [photos] = useState(() => {
    const { pictures, describe } = site.inspection.content;
    const uploads = listPendingUploads(draft.value).filter((path) => path.startsWith(PHOTO_FOLDER));
    return sortNewestFirst([...uploads.map(toFieldValue), ...pictures.values()]).map((src) => {
      const alt = describe(src)?.alt ?? {};
      return {
        src,
        label: getTitle(alt, languages) ?? toDisplayName(src),
        searched: fold([src, ...Object.values(alt)].join(' ')),
      };
    });
  });
  const matches = createMatcher(query);
  const shown = photos.filter(({ searched }) => matches(searched));
  return (
    <Dialog title={t('photo.chooseExisting')} onClose={onClose} wide>
      <SearchBox label={t('photo.search')} value={query} onChange={setQuery} />
      <p className="ed-hint" role="status">
        {t('search.results', { count: shown.length })}
      </p>
      <div className="ed-photos">
        {shown.map(({ src, label }) => (
          <button key={src} type="button" aria-label={label} title={label} onClick={() => onPick(src)}>
            <Thumbnail src={src} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
