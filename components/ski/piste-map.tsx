'use client';

import clsx from 'clsx';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { prefersReducedMotion } from '@/components/ui/use-browser';
import { ViewerGroup } from '@/components/viewer/viewer-group';
import type { ViewerLabels } from '@/components/viewer/viewer-labels';
import type { AreaView } from '@/lib/ski/area';
import type { Choice } from '@/lib/ski/choice';
import { cropAround } from '@/lib/ski/geometry';
import { MapAnswer, ShortAnswer } from './map-answer';
import { GradeChoices, LiftChoices } from './map-choices';
import { MapDrawing } from './map-drawing';
import styles from './piste-map.module.css';

interface PisteMapProps {
  area: AreaView;
  labels: Record<'drawing' | 'byGrade' | 'byLift' | 'all' | 'fullscreen' | 'hint', string>;
  viewerLabels: ViewerLabels;
  /** The picture of the mountain. */
  children: ReactNode;
}

export function PisteMap({ area, labels, viewerLabels, children }: PisteMapProps): ReactNode {
  const [choice, setChoice] = useState<Choice>({});
  const shared = { area, choice, onChoose: setChoice };
  const crop = cropAround(
    [...area.lifts, ...area.pistes].flatMap(({ drawing }) => (drawing ? [...drawing.line, drawing.sign] : [])),
  );

  const answer = useRef<HTMLDivElement>(null);

  // On a phone the answer lies below the map. The page stays put for a keyboard, whose focus would leave the window.
  useEffect(() => {
    if (Object.keys(choice).length === 0 || document.querySelector('dialog[open], button:focus-visible')) return;
    answer.current?.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion() ? 'auto' : 'smooth' });
  }, [choice]);

  const drawing = <MapDrawing {...shared} label={labels.drawing} />;
  const choices = (
    <div className={clsx('js-only no-print', styles.bar)}>
      <GradeChoices {...shared} label={labels.byGrade} all={labels.all} />
      <LiftChoices {...shared} label={labels.byLift} />
    </div>
  );
  const footer = (
    <>
      <ShortAnswer area={area} choice={choice} hint={labels.hint} />
      {choices}
    </>
  );

  return (
    <ViewerGroup labels={viewerLabels} overlay={drawing} strip={crop} footer={footer} className={styles.explorer}>
      {choices}
      <div className={styles.frame} dir="ltr" style={{ '--left': crop.left, '--width': crop.width } as CSSProperties}>
        <div className={styles.sheet}>
          {children}
          {drawing}
        </div>
        <button type="button" className={clsx('button js-only no-print', styles.fullscreen)} data-viewer="">
          <Icon name="expand" />
          {labels.fullscreen}
        </button>
      </div>
      <div ref={answer} role="status" className="js-only no-print">
        <MapAnswer area={area} choice={choice} hint={labels.hint} />
      </div>
    </ViewerGroup>
  );
}
