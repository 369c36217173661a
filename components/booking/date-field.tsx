import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { useSyncedInput } from '@/components/ui/use-synced-input';
import { isDayWithin } from '@/lib/format/days';
import styles from './search-form.module.css';

export type DateName = 'checkin' | 'checkout';

interface DateFieldProps {
  id?: string;
  field: DateName;
  /** For a form that is sent without scripts. */
  name?: string;
  /** Undefined until hydration. The value is empty where the guest must choose one. */
  day?: { value: string; text?: string; min: string; max: string };
  /** Why the hotel cannot accept this day. */
  restriction?: string;
  onChange: (day: string) => void;
  /** Without it, a tap opens the browser's own calendar. */
  onOpenCalendar?: () => void;
}

/** A native date input, covered by the formatted date. The input shows while the guest types, or if its value is invalid. */
export function DateField({ id, field, name, day, restriction, onChange, onOpenCalendar }: DateFieldProps): ReactNode {
  const t = useTranslations('booking');
  const inputId = useId();
  const [typing, setTyping] = useState(false);
  // An invalid entry does not change the search. This is the search's date at that moment: when it changes, the error goes.
  const [dayWhenInvalid, setDayWhenInvalid] = useState<string>();
  if (dayWhenInvalid !== undefined && dayWhenInvalid !== day?.value) setDayWhenInvalid(undefined);
  const isInvalid = dayWhenInvalid !== undefined;

  const edit = (input: HTMLInputElement): void => {
    if (!day) return;
    const isValid = isDayWithin(input.value, day.min, day.max);
    setDayWhenInvalid(isValid ? undefined : day.value);
    if (isValid) onChange(input.value);
  };
  const ref = useSyncedInput(day?.value, edit);
  useEffect(() => ref.current?.setCustomValidity(restriction ?? ''), [ref, restriction]);

  const invalidMessage = t(day?.value ? `errors.${field}` : 'errors.noDay');
  const message = isInvalid ? invalidMessage : restriction;
  const error = typing ? undefined : message;

  return (
    <div id={id} className={styles.cell}>
      <div
        className={clsx(styles.face, styles.date, onOpenCalendar && styles.withCalendar)}
        data-shows={isInvalid && day?.value ? 'input' : day && 'text'}
      >
        <label className="label" htmlFor={inputId}>
          {t(field)}
        </label>
        <input
          ref={ref}
          id={inputId}
          type="date"
          name={name}
          required
          min={day?.min}
          max={day?.max}
          aria-invalid={Boolean(error) || undefined}
          aria-describedby={error && `${inputId}-error`}
          onChange={(event) => edit(event.currentTarget)}
          onInvalid={() => day?.value === '' && setDayWhenInvalid('')}
          onKeyDown={({ key }) => setTyping(key !== 'Enter')}
          onBlur={() => setTyping(false)}
        />
        <span className={styles.value} aria-hidden="true">
          {day?.text ?? t('choose')}
        </span>
        <Icon name="down" />
        {onOpenCalendar && (
          <button
            type="button"
            aria-label={t(`calendar.open.${field}`)}
            aria-haspopup="dialog"
            onClick={onOpenCalendar}
          />
        )}
      </div>
      {error && (
        <p id={`${inputId}-error`} className={styles.error} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
