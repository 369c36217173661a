import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Grade } from '@/lib/model/grades';
import styles from './grade-sign.module.css';

/** Circle, square, triangle and diamond, for those who cannot tell the colours apart. */
const SHAPES: Record<Grade, string> = {
  green: 'M14 3a11 11 0 1 0 0 22 11 11 0 0 0 0-22',
  blue: 'M4 4h20v20H4z',
  red: 'M14-3 29 23H-1z',
  black: 'M14 0 28 14 14 28 0 14z',
};

/** Sets `--grade` to a grade's colour. */
export function gradeClass(grade: Grade): string | undefined {
  return styles[grade];
}

/** A grade's shape, with a piste's number in it if one is given. */
export function GradeSign({ grade, number }: { grade: Grade; number?: string }): ReactNode {
  return (
    <span className={clsx(styles.sign, gradeClass(grade), !number && styles.bare)}>
      <svg viewBox="0 0 28 28" aria-hidden="true">
        <path d={SHAPES[grade]} />
      </svg>
      {number && <span>{number}</span>}
    </span>
  );
}
