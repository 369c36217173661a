import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { joinFacts } from '@/lib/format';
import type { Grade } from '@/lib/model/grades';
import type { AreaView } from '@/lib/ski/area';
import { getHighlighted, type MapSelection } from '@/lib/ski/selection';
import { GradeSign } from './grade-sign';
import styles from './piste-map.module.css';

interface SelectionProps {
  area: AreaView;
  choice: MapSelection;
  hint: string;
}

function getTitle(area: AreaView, choice: MapSelection): string | undefined {
  const lift = area.lifts.find(({ id }) => id === choice.lift);
  const piste = area.pistes.find(({ id }) => id === choice.piste);
  const grade = area.grades.find((entry) => entry.grade === (piste ?? choice).grade);
  if (lift) return joinFacts(lift.name, lift.kind, lift.status?.text);
  return grade && joinFacts(grade.name, grade.level, piste?.status?.text);
}

/** The selection in two lines, for the fullscreen map. */
export function SelectionSummary({ area, choice, hint }: SelectionProps): ReactNode {
  const title = getTitle(area, choice);
  const { lifts, pistes } = getHighlighted(area, choice);
  const names = pistes.map(({ name }) => name).join(', ');
  const facts = choice.lift
    ? [lifts[0]?.length, names]
    : [names, choice.piste && pistes[0]?.length, lifts.map(({ name }) => name).join(', ')];
  return (
    <p role="status" className={styles.summary}>
      {title && <span>{`${title} `}</span>}
      <span className="small">{title ? joinFacts(...facts) : hint}</span>
    </p>
  );
}

function Row({ grade, name, detail }: { grade: Grade; name: string; detail: string }): ReactNode {
  return (
    <li>
      <GradeSign grade={grade} />
      <span>{`${name} `}</span>
      <span>{detail}</span>
    </li>
  );
}

/** Describes the selected lift with its pistes, or the selected pistes with their lifts. Otherwise shows the legend. */
export function SelectionDetails({ area, choice, hint }: SelectionProps): ReactNode {
  const lift = area.lifts.find(({ id }) => id === choice.lift);
  const title = getTitle(area, choice);
  if (!title) {
    return (
      <>
        <p className="small">{hint}</p>
        <ul className={clsx(styles.pistes, styles.legend)}>
          {area.grades.map(({ grade, name, level }) => (
            <Row key={grade} grade={grade} name={name} detail={level} />
          ))}
        </ul>
      </>
    );
  }
  return (
    <>
      <p className={styles.title}>{title}</p>
      {lift && <Facts facts={lift.figures} className={styles.figures} />}
      <ul className={styles.pistes}>
        {getHighlighted(area, choice).pistes.map(({ id, grade, name, lifts, length, status }) => {
          const gradeName = area.grades.find((entry) => entry.grade === grade)?.name;
          const closure = !choice.piste && status?.isOpen === false && status.text;
          return (
            <Row key={id} grade={grade} name={name} detail={joinFacts(lift ? gradeName : lifts, length, closure)} />
          );
        })}
      </ul>
    </>
  );
}
