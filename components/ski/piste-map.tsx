'use client';

import clsx from 'clsx';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { prefersReducedMotion } from '@/components/ui/use-browser';
import { ViewerGroup } from '@/components/viewer/viewer-group';
import type { ViewerLabels } from '@/components/viewer/viewer-labels';
import type { AreaView } from '@/lib/ski/area';
import type { MapSelection } from '@/lib/ski/selection';
import { cropAround } from '@/lib/ski/geometry';
import { SelectionDetails, SelectionSummary } from './map-selection';
import { MapDrawing } from './map-drawing';
import { MapFilters } from './map-filters';
import styles from './piste-map.module.css';
import { useCurrentArea } from './use-current-area';

interface PisteMapProps {
  area: AreaView;
  labels: Record<'drawing' | 'byGrade' | 'byLift' | 'all' | 'fullscreen' | 'hint', string>;
  viewerLabels: ViewerLabels;
  /** The picture of the mountain. */
  children: ReactNode;
}

export function PisteMap({ area: reportedArea, labels, viewerLabels, children }: PisteMapProps): ReactNode {
  const area = useCurrentArea(reportedArea);
  const [choice, setChoice] = useState<MapSelection>({});
  const shared = { area, choice, onChoose: setChoice };
  const crop = cropAround(
    [...area.lifts, ...area.pistes].flatMap(({ drawing }) => (drawing ? [...drawing.line, drawing.sign] : [])),
  );
  const details = useRef<HTMLDivElement>(null);

  // On a phone the details are below the map. Do not scroll for keyboard users, whose focus would leave the viewport.
  useEffect(() => {
    if (Object.keys(choice).length === 0 || document.querySelector('dialog[open], button:focus-visible')) return;
    details.current?.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion() ? 'auto' : 'smooth' });
  }, [choice]);

  const drawing = <MapDrawing {...shared} label={labels.drawing} />;
  const filters = <MapFilters {...shared} labels={labels} />;
  const footer = (
    <>
      <SelectionSummary area={area} choice={choice} hint={labels.hint} />
      {filters}
    </>
  );

  return (
    <ViewerGroup labels={viewerLabels} overlay={drawing} strip={crop} footer={footer} className={styles.explorer}>
      {filters}
      <div className={styles.frame} dir="ltr" style={{ '--left': crop.left, '--width': crop.width } as CSSProperties}>
        <div className={styles.canvas}>
          {children}
          {drawing}
        </div>
        <button type="button" className={clsx('button js-only no-print', styles.fullscreen)} data-viewer="">
          <Icon name="expand" />
          {labels.fullscreen}
        </button>
      </div>
      <div ref={details} role="status" className="js-only no-print">
        <SelectionDetails area={area} choice={choice} hint={labels.hint} />
      </div>
    </ViewerGroup>
  );
}
