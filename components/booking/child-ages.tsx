import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { MAX_CHILD_AGE, type Party } from '@/lib/booking/search';
import styles from './dropdown.module.css';

const AGES = Array.from({ length: MAX_CHILD_AGE + 1 }, (_, age) => age);

interface ChildAgesProps {
  ages: Party['children'];
  /** A missing age is an error only once the guest has tried to submit. */
  showsErrors: boolean;
  onChange: (ages: Party['children']) => void;
}

export function ChildAges({ ages, showsErrors, onChange }: ChildAgesProps): ReactNode {
  const t = useTranslations('booking');
  if (ages.length === 0) return null;
  const options = AGES.map((age) => (
    <option key={age} value={age}>
      {t('age', { age })}
    </option>
  ));
  return (
    <div className={styles.ages}>
      {ages.map((age, child) => (
        <Field
          key={child}
          label={t('childAge', { number: child + 1 })}
          error={showsErrors && age === null ? t('errors.age') : undefined}
        >
          {(control) => (
            <select
              {...control}
              required
              value={age ?? ''}
              onChange={({ target }) =>
                onChange(ages.map((other, index) => (index === child ? Number(target.value) : other)))
              }
            >
              <option value="" disabled>
                {t('choose')}
              </option>
              {options}
            </select>
          )}
        </Field>
      ))}
    </div>
  );
}
