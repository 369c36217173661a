// Fields that the browser has a picker for.
import type { ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { hotelKind } from '@/lib/model/kinds/hotel';
import { editorLanguage, tell } from '../language';
import { useForm, type FieldProps } from './form-context';
import { Fieldset, Frame } from './frame';

export function DateField({ value, ...props }: FieldProps<'date'>): ReactNode {
  const { set, site } = useForm();
  const timeZone = site.inspection.content.find(hotelKind)?.timeZone;
  // Swedish writes a date as YYYY-MM-DD.
  const setToday = (): void => set(props.path, new Date().toLocaleDateString('sv', { timeZone }));
  return (
    <Frame {...props}>
      {(input) => (
        <div className="ed-typed">
          <input
            {...input}
            type="date"
            className="ed-short"
            value={String(value ?? '')}
            onChange={({ target }) => set(props.path, target.value || undefined)}
          />
          {props.path.at(-1) === 'date' && (
            <button type="button" onClick={setToday}>
              {tell(WORDS.today)}
            </button>
          )}
        </div>
      )}
    </Frame>
  );
}

const numbers = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => String(index + 1).padStart(2, '0'));

const monthName = (month: string): string =>
  new Date(`2000-${month}-15`).toLocaleDateString(editorLanguage(), { month: 'long' });

export function DayOfYearField(props: FieldProps<'dayOfYear'>): ReactNode {
  const { set } = useForm();
  const [month = '', day = ''] = String(props.value ?? '').split('-');
  return (
    <Fieldset {...props}>
      <div className="ed-typed">
        <select
          aria-label={tell(WORDS.day)}
          className="ed-short"
          value={day}
          onChange={({ target }) => set(props.path, target.value ? `${month || '01'}-${target.value}` : undefined)}
        >
          <option value="">{tell(WORDS.day)}</option>
          {numbers(31).map((own) => (
            <option key={own} value={own}>
              {Number(own)}
            </option>
          ))}
        </select>
        <select
          aria-label={tell(WORDS.month)}
          className="ed-short"
          value={month}
          onChange={({ target }) => set(props.path, target.value ? `${target.value}-${day || '01'}` : undefined)}
        >
          <option value="">{tell(WORDS.month)}</option>
          {numbers(12).map((own) => (
            <option key={own} value={own}>
              {monthName(own)}
            </option>
          ))}
        </select>
      </div>
    </Fieldset>
  );
}

export function ColourField({ value, ...props }: FieldProps<'colour'>): ReactNode {
  const { set } = useForm();
  const text = String(value ?? '');
  const change = (typed: string): void => set(props.path, typed.trim().replace(/^(?=[\da-f]{6}$)/i, '#') || undefined);
  return (
    <Frame {...props}>
      {(input) => (
        <div className="ed-typed">
          <input
            type="color"
            aria-label={tell(WORDS.pickColour)}
            value={/^#[\da-f]{6}$/i.test(text) ? text : '#808080'}
            onChange={({ target }) => change(target.value)}
          />
          <input
            {...input}
            type="text"
            className="ed-short"
            value={text}
            onChange={({ target }) => change(target.value)}
          />
        </div>
      )}
    </Frame>
  );
}
