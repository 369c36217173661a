'use client';

import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { updateQuery, useQuery } from '@/components/ui/use-query';
import styles from './food-menu.module.css';

export interface Choice {
  label: string;
  /** What a screen reader hears once it is chosen. */
  result: string;
}

interface MealFilterProps {
  label: string;
  all: Choice;
  meals: (Choice & { id: string; dishes: ReactNode })[];
}

/** Shows the dishes of the meal in `?meal=`, or all of them. Without scripts the buttons are gone and every dish shows. */
export function MealFilter({ label, all, meals }: MealFilterProps): ReactNode {
  const choices = [all, ...meals];
  const wanted = useQuery()?.get('meal');
  const chosen = meals.findIndex(({ id }) => id === wanted) + 1;
  const [pressed, setPressed] = useState(false);

  function choose(index: number): void {
    updateQuery({ meal: meals[index - 1]?.id ?? null });
    setPressed(true);
  }

  return (
    <>
      {meals.length > 1 && (
        <div className={clsx('js-only no-print', styles.filter)} role="group" aria-label={label}>
          {choices.map((choice, index) => (
            <button
              key={index}
              type="button"
              className="chip"
              aria-pressed={index === chosen}
              onClick={() => choose(index)}
            >
              {choice.label}
            </button>
          ))}
          <span className="visually-hidden" role="status">
            {pressed && choices[chosen]?.result}
          </span>
        </div>
      )}
      {meals.map(({ dishes }, index) => (
        <div key={index} className={styles.meal} hidden={chosen > 0 && chosen !== index + 1}>
          {dishes}
        </div>
      ))}
    </>
  );
}
