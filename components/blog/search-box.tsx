import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Icon } from '@/components/ui/icon';
import { useSyncedInput } from '@/components/ui/use-synced-input';
import styles from './post-browser.module.css';

interface SearchBoxProps {
  /** The search in the URL, or undefined before hydration. */
  value?: string;
  onChange(text: string): void;
  onSubmit(): void;
}

export function SearchBox({ value, onChange, onSubmit }: SearchBoxProps): ReactNode {
  const t = useTranslations('blogBrowser');
  const input = useSyncedInput(value, (field) => {
    if (field.value !== value) onChange(field.value);
  });

  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <Field label={t('search')}>
        {(control) => (
          <input {...control} ref={input} type="search" name="q" onChange={(event) => onChange(event.target.value)} />
        )}
      </Field>
      <button type="submit" aria-label={t('submit')}>
        <Icon name="search" />
      </button>
    </form>
  );
}
