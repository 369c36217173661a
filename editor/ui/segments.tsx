import { useId, type ReactNode } from 'react';

interface SegmentsProps<Value> {
  /** Names the group for screen readers. */
  label: string;
  options: { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons that look like a row of tabs. */
export function Segments<Value extends string>({ label, options, value, onChange }: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="ed-segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
