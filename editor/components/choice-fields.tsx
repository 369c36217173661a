import type { ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { listAt, valueAt } from '@/lib/model/values';
import type { Control } from '../forms/controls';
import { optionsOf, type Option } from '../forms/options';
import { tell } from '../language';
import { pathKey, useForm, type FieldProps } from './form-context';
import { Caption, Fieldset, Frame, Hint } from './frame';

/** What is chosen stays on offer, even if the site no longer has it. */
function useOptions(control: Control, chosen: unknown[]): Option[] {
  const { site, draft, complete } = useForm();
  const options = optionsOf(control, { site, subject: draft.subject.name, value: complete });
  const gone = chosen.filter((value) => value && !options.some(([own]) => own === value)).map(String);
  return [...options, ...gone.map((value): Option => [value, value])];
}

export function ChoiceField({ value, ...props }: FieldProps): ReactNode {
  const { control, path } = props;
  const { set } = useForm();
  const options = useOptions(control, [value]);
  return (
    <Frame {...props}>
      {(input) => (
        <select
          {...input}
          value={String(value ?? control.fallback ?? '')}
          onChange={({ target }) => set(path, target.value || undefined)}
        >
          {!control.fallback && <option value="">{tell(control.required ? WORDS.choose : WORDS.none)}</option>}
          {options.map(([own, label]) => (
            <option key={own} value={own}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export function CheckboxesField(props: FieldProps<'list'>): ReactNode {
  const { set, saved } = useForm();
  const [chosen, before] = [listAt(props.value, []), listAt(saved, props.path)];
  const options = useOptions(props.control.item, chosen);

  function toggle(option: string): void {
    const wanted = chosen.includes(option) ? chosen.filter((own) => own !== option) : [...chosen, option];
    const next = [...new Set([...before.filter((own) => wanted.includes(own)), ...wanted])];
    set(props.path, next.length > 0 ? next : undefined);
  }
  return (
    <Fieldset {...props}>
      <div className="ed-checks">
        {options.map(([option, label]) => (
          <label key={option} className="ed-check">
            <input type="checkbox" checked={chosen.includes(option)} onChange={() => toggle(option)} />
            {label}
          </label>
        ))}
      </div>
    </Fieldset>
  );
}

export function SwitchField({ control, path, value }: FieldProps<'switch' | 'sampleMark'>): ReactNode {
  const { set, saved } = useForm();
  const [usual, written] = [Boolean(control.fallback), valueAt(saved, path)];
  // Only the sample has the mark, and nobody needs to set it.
  if (control.type === 'sampleMark' && !written) return null;
  return (
    <div className="ed-field" data-path={pathKey(path)}>
      <label className="ed-check">
        <input
          type="checkbox"
          checked={Boolean(value ?? usual)}
          onChange={({ target: { checked } }) =>
            set(path, checked === usual && checked !== written ? undefined : checked)
          }
        />
        <Caption control={control} />
      </label>
      <Hint control={control} />
    </div>
  );
}
