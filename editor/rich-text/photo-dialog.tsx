import { useState, type ReactNode } from 'react';
import { directionOf } from '@/i18n/locales';
import { useForm } from '../fields/form-context';
import { PhotoButtons } from '../fields/photo-buttons';
import { displayName, t } from '../language';
import { Thumbnail } from '../media/thumbnail';
import { Dialog } from '../ui';

interface PhotoDialogProps {
  /** The language of the text that is being written. Its description is required. */
  language: string;
  onInsert(src: string, descriptions: Record<string, string>): void;
  onClose(): void;
}

export function PhotoDialog({ language, onInsert, onClose }: PhotoDialogProps): ReactNode {
  const { site, languages } = useForm();
  const [src, setSrc] = useState<string>();
  const [descriptions, setDescriptions] = useState<Record<string, string>>({});

  function choose([chosen = '']: string[]): void {
    setSrc(chosen);
    setDescriptions(site.inspection.content.describe(chosen)?.alt ?? {});
  }
  const actions = src && (
    <button
      type="button"
      className="ed-button ed-primary"
      disabled={!descriptions[language]?.trim()}
      onClick={() => onInsert(src, descriptions)}
    >
      {t('richText.insertPhoto')}
    </button>
  );
  return (
    <Dialog title={t('photo.add')} onClose={onClose} actions={actions}>
      {src && <Thumbnail src={src} className="ed-text-photo-image" />}
      <div className="ed-actions">
        <PhotoButtons label={t('photo.upload')} onAdd={choose} />
      </div>
      {src && (
        <fieldset className="ed-field">
          <legend>{t('photo.alt')}</legend>
          <p className="ed-hint">{t('richText.photoHint')}</p>
          {[...new Set([language, ...languages])].map((code) => (
            <label key={code} className="ed-translation">
              <span className="ed-hint">{displayName('language', code)}</span>
              <input
                type="text"
                lang={code}
                dir={directionOf(code)}
                required={code === language}
                value={descriptions[code] ?? ''}
                onChange={({ target }) => setDescriptions({ ...descriptions, [code]: target.value })}
              />
            </label>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
