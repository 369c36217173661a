import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PisteView } from '@/lib/ski/area';
import { GradeSign } from './grade-sign';

/** A row of piste signs. Screen readers announce each with its name and grade. */
export function ServedPistes({ pistes }: { pistes: PisteView[] }): ReactNode {
  const t = useTranslations('ski.grades');
  return pistes.map(({ id, name, grade }) => (
    <span key={id} role="img" aria-label={`${name}, ${t(`${grade}.name`)}`}>
      <GradeSign grade={grade} number={id} />{' '}
    </span>
  ));
}
