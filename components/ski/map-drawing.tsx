import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import type { AreaView, Drawing } from '@/lib/ski/area';
import { getHighlighted, type MapSelection } from '@/lib/ski/selection';
import { curvedPath, straightPath, type Point } from '@/lib/ski/geometry';
import type { StatusView } from '@/lib/ski/slope-status';
import { GradeSign, gradeClass } from './grade-sign';
import styles from './map-drawing.module.css';

interface MapDrawingProps {
  area: AreaView;
  choice: MapSelection;
  label: string;
  /** Clicks on the map are a shortcut. The buttons beside it give keyboard users the same information. */
  onChoose: (choice: MapSelection) => void;
}

function positionAt([x, y]: Point): CSSProperties {
  return { left: `${x}%`, top: `${y}%` };
}

type Drawn<Item> = Item & Drawing & { faded: boolean; isClosed: boolean };

/** The lifts or pistes that have a line on the map. Those outside the selection are faded. */
function listDrawn<Item extends { drawing?: Drawing; status?: StatusView }>(
  items: Item[],
  selected: Item[],
): Drawn<Item>[] {
  return items
    .map(
      (item) =>
        item.drawing && {
          ...item,
          ...item.drawing,
          faded: !selected.includes(item),
          isClosed: item.status?.isOpen === false,
        },
    )
    .filter((item) => item !== undefined);
}

function ClosedMark(): ReactNode {
  return <Icon name="close" className={styles.closedMark} />;
}

/** The lines are an SVG stretched over the picture. The signs are HTML, so they stay readable on a small picture. */
export function MapDrawing({ area, choice, label, onChoose }: MapDrawingProps): ReactNode {
  const toggleLift = (lift: string): void => onChoose(choice.lift === lift ? {} : { lift });
  const togglePiste = (piste: string): void => onChoose(choice.piste === piste ? {} : { piste });
  const chosen = getHighlighted(area, choice);
  const pistes = listDrawn(area.pistes, chosen.pistes);
  const lifts = listDrawn(area.lifts, chosen.lifts);

  return (
    <div className={styles.drawing} role="img" aria-label={label} data-no-search="">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.lines}>
        {/* Reversed, so that the first piste is on top where several merge. */}
        {[...pistes].reverse().map(({ id, grade, line, faded, isClosed }) => (
          <g
            key={id}
            className={clsx(gradeClass(grade), faded && styles.faded, isClosed && styles.closed)}
            data-piste={id}
            onClick={() => togglePiste(id)}
          >
            <path d={curvedPath(line)} className={styles.hitArea} />
            <path d={curvedPath(line)} className={styles.outline} />
            <path d={curvedPath(line)} className={styles.piste} />
          </g>
        ))}
        {lifts.map(({ id, line, faded, isClosed }) => (
          <g
            key={id}
            className={clsx(faded && styles.faded, isClosed && styles.closed)}
            data-lift={id}
            onClick={() => toggleLift(id)}
          >
            <path d={straightPath(line)} className={styles.hitArea} />
            <path d={straightPath(line)} className={styles.cable} />
            <path d={straightPath(line)} className={styles.pylons} />
          </g>
        ))}
      </svg>
      {lifts.flatMap(({ id, line, faded }) =>
        [line[0], line.at(-1)].map(
          (end, index) =>
            end && (
              <span
                key={`${id}-${index}`}
                className={clsx(styles.station, faded && styles.faded)}
                style={positionAt(end)}
              />
            ),
        ),
      )}
      {pistes.map(({ id, grade, sign, faded, isClosed }) => (
        <span
          key={id}
          className={clsx(styles.sign, faded && styles.faded)}
          style={positionAt(sign)}
          onClick={() => togglePiste(id)}
        >
          <GradeSign grade={grade} number={id} />
          {isClosed && <ClosedMark />}
        </span>
      ))}
      {lifts.map(({ id, name, sign, faded, isClosed }) => (
        <span
          key={id}
          className={clsx(styles.liftName, faded && styles.unselected, choice.lift === id && styles.selected)}
          style={positionAt(sign)}
          onClick={() => toggleLift(id)}
        >
          <span>{name}</span>
          {isClosed && <ClosedMark />}
        </span>
      ))}
    </div>
  );
}
