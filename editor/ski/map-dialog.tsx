import {
  useCallback,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { midpoint } from '@/lib/ski/geometry';
import { t } from '../language';
import { fileUrl, findPhotoPath } from '../media/file-urls';
import { useFiles, type Files } from '../repository/store';
import { Dialog, Loading, Notice, Segments, useAsync } from '../ui';
import { MapCanvas } from './map-canvas';
import type { MapLine } from './map-line';
import './ski.css';

const ZOOMS = ['1', '2', '4'];

interface MapDialogProps {
  name: string;
  /** The map's picture, by its path below content/photos. */
  photo: string;
  initialLine: MapLine;
  otherLines: MapLine[];
  /** Called for every change, so that closing the dialog in any way loses nothing. */
  onChange(line: MapLine): void;
  onClose(): void;
}

async function loadPhoto(files: Files | undefined, photo: string): Promise<string> {
  const path = files && findPhotoPath(files, photo);
  if (!files || !path) throw new Error(`There is no photo ${photo}.`);
  return fileUrl(files, path);
}

export function MapDialog({ name, photo, initialLine, otherLines, onChange, onClose }: MapDialogProps): ReactNode {
  const { files } = useFiles();
  const picture = useAsync(useCallback(() => loadPhoto(files, photo), [files, photo]));
  const [line, setLine] = useState(initialLine);
  const [earlierLines, setEarlierLines] = useState<MapLine[]>([]);
  const [zoom, setZoom] = useState('1');
  const viewport = useRef<HTMLDivElement>(null);

  function show(next: MapLine): void {
    setLine(next);
    onChange(next);
  }

  function change(next: MapLine): void {
    setEarlierLines([...earlierLines, line]);
    show(next);
  }

  function undo(): void {
    show(earlierLines.at(-1) ?? line);
    setEarlierLines(earlierLines.slice(0, -1));
  }

  const centreOnLine = useEffectEvent(() => {
    const [x, y] = line.points.length > 0 ? midpoint(line.points) : [50, 50];
    const element = viewport.current;
    element?.scrollTo(
      (element.scrollWidth * x) / 100 - element.clientWidth / 2,
      (element.scrollHeight * y) / 100 - element.clientHeight / 2,
    );
  });
  useLayoutEffect(() => centreOnLine(), [zoom]);

  const actions = (
    <>
      <button type="button" className="ed-button" disabled={earlierLines.length === 0} onClick={undo}>
        {t('drawing.undo')}
      </button>
      <button
        type="button"
        className="ed-button"
        disabled={line.points.length === 0}
        onClick={() => change({ ...line, points: [], sign: undefined })}
      >
        {t('drawing.clear')}
      </button>
      <button type="button" className="ed-button ed-primary" onClick={onClose}>
        {t('drawing.done')}
      </button>
    </>
  );

  return (
    <Dialog title={t('drawing.title', { name })} onClose={onClose} actions={actions} wide>
      <p className="ed-hint">{t('drawing.hint')}</p>
      <Segments
        label={t('drawing.zoom')}
        options={ZOOMS.map((value) => ({ value, label: `${value}×` }))}
        value={zoom}
        onChange={setZoom}
      />
      {picture.value && (
        <div ref={viewport} className="ed-map-viewport" dir="ltr" style={{ '--ed-zoom': zoom } as CSSProperties}>
          <MapCanvas url={picture.value} name={name} line={line} otherLines={otherLines} onChange={change} />
        </div>
      )}
      {Boolean(picture.error) && <Notice tone="error">{t('drawing.photoFailed')}</Notice>}
      {!picture.value && !picture.error && <Loading />}
      <p className="ed-hint" role="status">
        {t('drawing.points', { count: line.points.length })}
      </p>
    </Dialog>
  );
}
