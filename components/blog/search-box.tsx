import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Icon } from '@/components/ui/icon';
import styles from './post-browser.module.css';

interface SearchBoxProps {
  /** The search in the URL, or undefined before hydration. */
  value?: string;
  onChange(text: string): void;
  onSubmit(): void;
}

export function SearchBox({ value, onChange, onSubmit }: SearchBoxProps): ReactNode {
  const t = useTranslations('blogBrowser');
  const input = useRef<HTMLInputElement>(null);
  const started = useRef(false);

  // The field follows the URL, except that text typed before hydration is kept.
  useEffect(() => {
    const field = input.current;
    if (value === undefined || !field) return;
    const typedEarly = !started.current && field.value !== '';
    started.current = true;
    if (field.value === value) return;
    if (typedEarly) onChange(field.value);
    else field.value = value;
  }, [value, onChange]);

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
