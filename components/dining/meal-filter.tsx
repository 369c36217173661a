'use client';

import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { updateQuery, useQuery } from '@/components/ui/use-query';
import styles from './food-menu.module.css';

export interface MealOption {
  /** Undefined for the option that shows all meals. */
  id?: string;
  label: string;
  /** Announced to screen readers when the option is selected. */
  status: string;
}

interface MealFilterProps {
  label: string;
  all: MealOption;
  meals: (MealOption & { dishes: ReactNode })[];
}

/** Shows the dishes of the meal in `?meal=`, or all dishes. Without scripts, it shows all dishes and no buttons. */
export function MealFilter({ label, all, meals }: MealFilterProps): ReactNode {
  const requestedId = useQuery()?.get('meal');
  const selected = meals.find(({ id }) => id === requestedId) ?? all;
  const [hasPressed, setHasPressed] = useState(false);

  function select({ id }: MealOption): void {
    updateQuery({ meal: id ?? null });
    setHasPressed(true);
  }

  return (
    <>
      {meals.length > 1 && (
        <div className={clsx('js-only no-print', styles.filter)} role="group" aria-label={label}>
          {[all, ...meals].map((option, index) => (
            <button
              key={index}
              type="button"
              className="chip"
              aria-pressed={option === selected}
              onClick={() => select(option)}
            >
              {option.label}
            </button>
          ))}
          <span className="visually-hidden" role="status">
            {hasPressed && selected.status}
          </span>
        </div>
      )}
      {meals.map((meal) => (
        <div key={meal.id} className={styles.meal} hidden={selected !== all && selected !== meal}>
          {meal.dishes}
        </div>
      ))}
    </>
  );
}
