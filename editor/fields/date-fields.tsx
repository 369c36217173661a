// Fields that use the browser's own pickers: dates and days of the year.
import type { ReactNode } from 'react';
import { hotelToday } from '../entries/today';
import { editorLanguage, t } from '../language';
import { FieldFrame, Fieldset } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { Select } from './inputs';

export function DateField({ value, ...props }: FieldProps<'date'>): ReactNode {
  const { set, site } = useForm();
  const today = hotelToday(site);
  return (
    <FieldFrame {...props}>
      {(inputProps) => (
        <div className="ed-inline">
          <input
            {...inputProps}
            type="date"
            value={String(value ?? '')}
            onChange={({ target }) => set(props.path, target.value || undefined)}
          />
          {props.path.at(-1) === 'date' && value !== today && (
            <button type="button" className="ed-button" onClick={() => set(props.path, today)}>
              {t('field.today')}
            </button>
          )}
        </div>
      )}
    </FieldFrame>
  );
}

/** Counts from "01". */
const twoDigitNumbers = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => String(index + 1).padStart(2, '0'));

const monthName = (month: string): string =>
  new Date(`2000-${month}-15`).toLocaleDateString(editorLanguage(), { month: 'long' });

export function DayOfYearField(props: FieldProps<'dayOfYear'>): ReactNode {
  const { set } = useForm();
  const [month = '', day = ''] = String(props.value ?? '').split('-');
  return (
    <Fieldset {...props}>
      <div className="ed-inline">
        <Select
          aria-label={t('field.day')}
          emptyLabel={t('field.day')}
          options={twoDigitNumbers(31).map((value, index) => ({ value, label: String(index + 1) }))}
          value={day}
          onChange={(chosen) => set(props.path, chosen ? `${month || '01'}-${chosen}` : undefined)}
        />
        <Select
          aria-label={t('field.month')}
          emptyLabel={t('field.month')}
          options={twoDigitNumbers(12).map((value) => ({ value, label: monthName(value) }))}
          value={month}
          onChange={(chosen) => set(props.path, chosen ? `${chosen}-${day || '01'}` : undefined)}
        />
      </div>
    </Fieldset>
  );
}
