// Fields that use the browser's own pickers: dates, days of the year and colours.
import type { ReactNode } from 'react';
import { hotelContent } from '@/lib/model/content-types/hotel';
import { editorLanguage, t } from '../language';
import { FieldFrame, Fieldset } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { Select } from './inputs';

export function DateField({ value, ...props }: FieldProps<'date'>): ReactNode {
  const { set, site } = useForm();
  const timeZone = site.inspection.content.find(hotelContent)?.timeZone;
  // Swedish writes a date as YYYY-MM-DD.
  const setToday = (): void => set(props.path, new Date().toLocaleDateString('sv', { timeZone }));
  return (
    <FieldFrame {...props}>
      {(inputProps) => (
        <div className="ed-typed">
          <input
            {...inputProps}
            type="date"
            className="ed-short"
            value={String(value ?? '')}
            onChange={({ target }) => set(props.path, target.value || undefined)}
          />
          {props.path.at(-1) === 'date' && (
            <button type="button" onClick={setToday}>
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
      <div className="ed-typed">
        <Select
          aria-label={t('field.day')}
          className="ed-short"
          emptyLabel={t('field.day')}
          options={twoDigitNumbers(31).map((value, index) => ({ value, label: String(index + 1) }))}
          value={day}
          onChange={(chosen) => set(props.path, chosen ? `${month || '01'}-${chosen}` : undefined)}
        />
        <Select
          aria-label={t('field.month')}
          className="ed-short"
          emptyLabel={t('field.month')}
          options={twoDigitNumbers(12).map((value) => ({ value, label: monthName(value) }))}
          value={month}
          onChange={(chosen) => set(props.path, chosen ? `${chosen}-${day || '01'}` : undefined)}
        />
      </div>
    </Fieldset>
  );
}

const HEX_COLOUR = /^#[\da-f]{6}$/i;

export function ColourField({ value, ...props }: FieldProps<'colour'>): ReactNode {
  const { set } = useForm();
  const text = String(value ?? '');

  function change(input: string): void {
    const colour = input.trim();
    const lacksHash = HEX_COLOUR.test(`#${colour}`);
    set(props.path, lacksHash ? `#${colour}` : colour || undefined);
  }

  return (
    <FieldFrame {...props}>
      {(inputProps) => (
        <div className="ed-typed">
          <input
            type="color"
            aria-label={t('field.pickColour')}
            value={HEX_COLOUR.test(text) ? text : '#808080'}
            onChange={({ target }) => change(target.value)}
          />
          <input
            {...inputProps}
            type="text"
            className="ed-short"
            value={text}
            onChange={({ target }) => change(target.value)}
          />
        </div>
      )}
    </FieldFrame>
  );
}
