import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useId, type ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { useListeners } from '@/components/ui/use-listeners';
import { useSyncedInput } from '@/components/ui/use-synced-input';
import { MAX_COUNT } from '@/lib/booking/search';
import { asciiDigits } from '@/lib/format/digits';
import styles from './dropdown.module.css';

interface CounterProps {
  field: 'rooms' | 'adults' | 'children';
  min: number;
  /** Undefined until hydration. */
  value?: number;
  /** A counter with a name works, and is sent, without scripts. */
  name?: string;
  /** A typed count below this would undo another choice, so it applies only on blur or Enter: "1" may become "10". */
  deferBelow?: number;
  onChange: (value: number) => void;
}

/** A number field drops the digits of other writing systems, such as "٣", so they are typed again as 0–9. */
function retypeDigits(event: InputEvent): void {
  const typed = event.data ?? '';
  const digits = asciiDigits(typed);
  if (digits === typed || !event.cancelable) return;
  event.preventDefault();
  // A number field does not reveal its selection, so nothing else can insert text there.
  document.execCommand('insertText', false, digits);
}

export function Counter({ field, min, value, name, deferBelow = min, onChange }: CounterProps): ReactNode {
  const t = useTranslations('booking');
  const id = useId();

  const edit = (input: HTMLInputElement): void => {
    if (value === undefined || input.value === '') return;
    const count = Math.min(MAX_COUNT, Math.max(min, Math.trunc(input.valueAsNumber)));
    if (input.value !== `${count}`) input.value = `${count}`;
    if (count !== value) onChange(count);
  };
  const finish = (input: HTMLInputElement): void => {
    if (input.value === '' && value !== undefined) input.value = `${value}`;
    else edit(input);
  };
  const ref = useSyncedInput(value?.toString(), edit);
  useListeners((options) => ref.current?.addEventListener('beforeinput', retypeDigits, options));

  const stepper = (direction: 'fewer' | 'more', next: number): ReactNode => {
    const allowed = next >= min && next <= MAX_COUNT;
    return (
      // Not `disabled`, which would drop the focus of a guest who has just reached the limit.
      <button
        type="button"
        className="icon-button js-only"
        aria-label={t(`${direction}.${field}`)}
        aria-disabled={!allowed}
        onClick={() => allowed && onChange(next)}
      >
        <Icon name={direction === 'more' ? 'plus' : 'minus'} />
      </button>
    );
  };

  return (
    <div className={clsx(styles.counter, !name && 'js-only')}>
      <label htmlFor={id}>{t(field)}</label>
      <div>
        {stepper('fewer', (value ?? NaN) - 1)}
        <input
          ref={ref}
          id={id}
          type="number"
          inputMode="numeric"
          name={name}
          min={min}
          max={MAX_COUNT}
          required
          disabled={value === undefined && !name}
          defaultValue={min}
          onChange={({ currentTarget: input }) => input.valueAsNumber >= deferBelow && edit(input)}
          onKeyUp={({ key, currentTarget }) => key === 'ArrowDown' && edit(currentTarget)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && finish(currentTarget)}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={(event) => finish(event.currentTarget)}
        />
        {stepper('more', (value ?? NaN) + 1)}
      </div>
    </div>
  );
}
