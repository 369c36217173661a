import type { ReactNode } from 'react';
import { Icon } from './icon';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange(value: string): void;
  autoFocus?: boolean;
}

export function SearchBox({ label, value, onChange, autoFocus }: SearchBoxProps): ReactNode {
  return (
    <div className="ed-search-box">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoFocus={autoFocus}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
