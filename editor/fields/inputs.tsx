import type { ComponentProps, ReactNode } from 'react';
import type { Option } from '../forms/options';

interface SelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  options: Option[];
  /** The label of a first option whose value is empty. Without it, there is no such option. */
  emptyLabel?: string;
  onChange(value: string): void;
}

export function Select({ options, emptyLabel, onChange, ...props }: SelectProps): ReactNode {
  return (
    <select {...props} onChange={({ target }) => onChange(target.value)}>
      {emptyLabel && <option value="">{emptyLabel}</option>}
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface CheckboxProps {
  label: ReactNode;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): ReactNode {
  return (
    <label className="ed-choice">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
