import type { ReactNode } from 'react';
import type { AreaView } from '@/lib/ski/area';
import type { Choice } from '@/lib/ski/choice';
import { GradeSign } from './grade-sign';
import styles from './piste-map.module.css';

interface ChoicesProps {
  area: AreaView;
  choice: Choice;
  label: string;
  onChoose: (choice: Choice) => void;
}

interface ChipProps {
  pressed: boolean;
  onPress: () => void;
  children: ReactNode;
}

function Chip({ pressed, onPress, children }: ChipProps): ReactNode {
  return (
    <button type="button" className="chip" aria-pressed={pressed} onClick={onPress}>
      {children}
    </button>
  );
}

export function GradeChoices({ area, choice, label, all, onChoose }: ChoicesProps & { all: string }): ReactNode {
  return (
    <div className={styles.choices} role="group" aria-label={label}>
      <Chip pressed={!choice.grade && !choice.lift && !choice.piste} onPress={() => onChoose({})}>
        {all}
      </Chip>
      {area.grades.map(({ grade, name }) => (
        <Chip
          key={grade}
          pressed={choice.grade === grade}
          onPress={() => onChoose(choice.grade === grade ? {} : { grade })}
        >
          <GradeSign grade={grade} />
          {name}
        </Chip>
      ))}
    </div>
  );
}

export function LiftChoices({ area, choice, label, onChoose }: ChoicesProps): ReactNode {
  if (area.lifts.length === 0) return null;
  return (
    <div className={styles.choices} role="group" aria-label={label}>
      {area.lifts.map(({ id, name }) => (
        <Chip key={id} pressed={choice.lift === id} onPress={() => onChoose(choice.lift === id ? {} : { lift: id })}>
          {name}
        </Chip>
      ))}
    </div>
  );
}
