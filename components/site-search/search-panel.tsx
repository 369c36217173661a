import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { useTextSearch } from './use-text-search';
import { SearchResults } from './search-results';
import styles from './search.module.css';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** The arrow keys move the focus from the field through the results. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const focusable = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  const next = step && focusable[focusable.indexOf(event.target as HTMLElement) + step];
  if (!next || event.nativeEvent.isComposing) return;
  event.preventDefault();
  next.focus();
}

/** The site search's dialog. It keeps its query while it is closed. */
export function SearchPanel({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const t = useTranslations('siteSearch');
  const [query, setQuery] = useState('');
  const search = useTextSearch(query, open);
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (!open) return;
    input.current?.focus();
    input.current?.select();
  }, [open]);

  /** The results are already shown, so submitting only focuses the first, which closes a phone's keyboard. */
  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    event.currentTarget.querySelector('a')?.focus();
  }

  return (
    <Dialog open={open} onClose={onClose} label={t('title')} closeLabel={t('close')} className={styles.dialog}>
      <form role="search" onSubmit={submit} onKeyDown={moveFocus}>
        <Field label={t('title')} className={styles.field}>
          {(control) => (
            <input
              {...control}
              ref={input}
              // In a field of type "search", Escape would empty the field and leave the dialog open.
              type="text"
              role="searchbox"
              inputMode="search"
              enterKeyHint="search"
              autoComplete="off"
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          )}
        </Field>
        <SearchResults query={query.trim()} search={search} onSamePage={onClose} />
      </form>
    </Dialog>
  );
}
