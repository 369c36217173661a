import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { AreaView } from '@/lib/ski/area';
import { chosenParts, type Choice } from '@/lib/ski/choice';
import { curvedPath, straightPath, type Point } from '@/lib/ski/geometry';
import { GradeSign, gradeClass } from './grade-sign';
import styles from './map-drawing.module.css';

interface MapDrawingProps {
  area: AreaView;
  choice: Choice;
  label: string;
  /** A shortcut for a finger or mouse. The buttons beside the map lead to the same facts. */
  onChoose: (choice: Choice) => void;
}

function at([x, y]: Point): CSSProperties {
  return { left: `${x}%`, top: `${y}%` };
}

/** Lines are stretched over the picture; signs are HTML, so they stay readable however small the picture is. */
export function MapDrawing({ area, choice, label, onChoose }: MapDrawingProps): ReactNode {
  const onLift = (lift: string): void => onChoose(choice.lift === lift ? {} : { lift });
  const onPiste = (piste: string): void => onChoose(choice.piste === piste ? {} : { piste });
  const chosen = chosenParts(area, choice);
  const pistes = area.pistes.flatMap((piste) =>
    piste.drawing ? [{ ...piste, ...piste.drawing, faded: !chosen.pistes.includes(piste) }] : [],
  );
  const lifts = area.lifts.flatMap((lift) =>
    lift.drawing ? [{ ...lift, ...lift.drawing, faded: !chosen.lifts.includes(lift) }] : [],
  );

  return (
    <div className={styles.drawing} role="img" aria-label={label}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.lines}>
        {/* Backwards, so that where runs merge the first of them is on top. */}
        {[...pistes].reverse().map(({ id, grade, line, faded }) => (
          <g
            key={id}
            className={clsx(gradeClass(grade), faded && styles.faded)}
            data-piste={id}
            onClick={() => onPiste(id)}
          >
            <path d={curvedPath(line)} className={styles.reach} />
            <path d={curvedPath(line)} className={styles.casing} />
            <path d={curvedPath(line)} className={styles.piste} />
          </g>
        ))}
        {lifts.map(({ id, line, faded }) => (
          <g key={id} className={faded ? styles.faded : undefined} data-lift={id} onClick={() => onLift(id)}>
            <path d={straightPath(line)} className={styles.reach} />
            <path d={straightPath(line)} className={styles.cable} />
            <path d={straightPath(line)} className={styles.pylons} />
          </g>
        ))}
      </svg>
      {lifts.flatMap(({ id, line, faded }) =>
        [line[0], line.at(-1)].map(
          (end, index) =>
            end && (
              <span key={`${id}-${index}`} className={clsx(styles.station, faded && styles.faded)} style={at(end)} />
            ),
        ),
      )}
      {pistes.map(({ id, grade, sign, faded }) => (
        <span
          key={id}
          className={clsx(styles.sign, faded && styles.faded)}
          style={at(sign)}
          onClick={() => onPiste(id)}
        >
          <GradeSign grade={grade} number={id} />
        </span>
      ))}
      {lifts.map(({ id, name, sign, faded }) => (
        <span
          key={id}
          className={clsx(styles.plate, faded && styles.quiet, choice.lift === id && styles.chosen)}
          style={at(sign)}
          onClick={() => onLift(id)}
        >
          {name}
        </span>
      ))}
    </div>
  );
}
