import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { AreaView } from '@/lib/ski/area';
import type { MapSelection } from '@/lib/ski/selection';
import { GradeSign } from './grade-sign';
import styles from './piste-map.module.css';

interface MapFiltersProps {
  area: AreaView;
  choice: MapSelection;
  labels: Record<'byGrade' | 'byLift' | 'all', string>;
  onChoose: (choice: MapSelection) => void;
}

/** Buttons that select a grade or a lift. Pressing the selected one again clears the selection. */
export function MapFilters({ area, choice, labels, onChoose }: MapFiltersProps): ReactNode {
  const chipProps = (target: MapSelection, isPressed: boolean): ComponentProps<'button'> => ({
    type: 'button',
    className: 'chip',
    'aria-pressed': isPressed,
    onClick: () => onChoose(isPressed ? {} : target),
  });
  return (
    <div className={clsx('js-only no-print', styles.bar)}>
      <div className={styles.choices} role="group" aria-label={labels.byGrade}>
        <button {...chipProps({}, !choice.grade && !choice.lift && !choice.piste)}>{labels.all}</button>
        {area.grades.map(({ grade, name }) => (
          <button key={grade} {...chipProps({ grade }, choice.grade === grade)}>
            <GradeSign grade={grade} />
            {name}
          </button>
        ))}
      </div>
      {area.lifts.length > 0 && (
        <div className={styles.choices} role="group" aria-label={labels.byLift}>
          {area.lifts.map(({ id, name }) => (
            <button key={id} {...chipProps({ lift: id }, choice.lift === id)}>
              {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
