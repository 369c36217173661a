// The preview with its controls: beside the form on a wide display, and over it on a narrow one.
import { useState, type ReactNode } from 'react';
import { valueAt } from '@/lib/model/values';
import { useForm } from '../fields/form-context';
import { Select } from '../fields/inputs';
import { displayName, t } from '../language';
import { Dialog, Icon, Segments } from '../ui';
import { PreviewFrame } from './preview-frame';
import './preview-pane.css';

const DEVICE_WIDTHS = { phone: 390, laptop: 1280 };
/** As in entry.css. */
const SIDE_BY_SIDE = '(min-width: 1200px)';

type Device = keyof typeof DEVICE_WIDTHS;

interface PreviewPaneProps {
  /** The `data-path` of the field that was focused last. */
  focusedPath?: string;
  onClose(): void;
}

function findSectionId(collection: string, path: string[]): string | undefined {
  if (collection === 'snow' || collection === 'mountain') return 'today';
  return collection === 'ski' && path.includes('line') ? 'map' : undefined;
}

export function PreviewPane({ focusedPath, onClose }: PreviewPaneProps): ReactNode {
  const { draft, languages, shownLanguages } = useForm();
  const [device, setDevice] = useState<Device>('phone');
  const [isBeside] = useState(() => matchMedia(SIDE_BY_SIDE).matches);
  const path = focusedPath?.split('/') ?? [];
  const formLanguage = shownLanguages.find((code) => code === path.at(-1)) ?? shownLanguages[0] ?? '';
  // A language that is chosen here applies until the form moves on to another.
  const [choice, setChoice] = useState<{ language: string; formLanguage: string }>();
  const language = choice?.formLanguage === formLanguage ? choice.language : formLanguage;
  const followedPath = languages.includes(path.at(-1) ?? '') ? path.with(-1, language) : path;
  const blockSeason = path[0] === 'blocks' ? valueAt(draft.value, ['blocks', Number(path[1]), 'season']) : undefined;

  const devices = (['phone', 'laptop'] as const).map((value) => ({
    value,
    label: (
      <>
        <Icon name={value} /> <span className="ed-device-name">{t(`preview.${value}`)}</span>
      </>
    ),
  }));
  const contents = (
    <div className="ed-preview">
      <div className="ed-preview-tools">
        <Segments<Device> label={t('preview.width')} options={devices} value={device} onChange={setDevice} />
        {languages.length > 1 && (
          <Select
            aria-label={t('preview.language')}
            options={languages.map((code) => ({ value: code, label: displayName('language', code) }))}
            value={language}
            onChange={(chosen) => setChoice({ language: chosen, formLanguage })}
          />
        )}
      </div>
      <PreviewFrame
        language={language}
        width={DEVICE_WIDTHS[device]}
        season={draft.collection.name === 'summer' ? 'summer' : blockSeason}
        followedValue={valueAt(draft.value, followedPath)}
        sectionId={findSectionId(draft.collection.name, path)}
      />
    </div>
  );
  return isBeside ? (
    <section className="ed-preview-beside" aria-label={t('preview.title')}>
      {contents}
    </section>
  ) : (
    <Dialog title={t('preview.title')} onClose={onClose} wide>
      {contents}
    </Dialog>
  );
}
