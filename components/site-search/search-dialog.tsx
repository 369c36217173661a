'use client';

import clsx from 'clsx';
import { useLocale } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Icon } from '@/components/ui/icon';
import { useAsyncValue } from '@/components/ui/use-async-value';
import { loadSearch, type LoadedSearch } from '@/lib/search/load';
import styles from './search.module.css';

/** What the dialog says until the search has loaded. The other messages come with the index. */
type Labels = Record<'title' | 'close' | 'hint' | 'loading' | 'failed', string>;

async function load(locale: string): Promise<{ search: LoadedSearch } & typeof import('./search-results')> {
  const [search, results] = await Promise.all([loadSearch(locale), import('./search-results')]);
  return { search, ...results };
}

/** The results are already shown, so submitting only focuses the first, which closes a phone's keyboard. */
function focusFirstResult(event: SyntheticEvent<HTMLFormElement>): void {
  event.preventDefault();
  event.currentTarget.querySelector('a')?.focus();
}

/**
 * The header's search button and its dialog, which keeps its query while it is closed. The field is not loaded with the
 * rest, because a phone opens its keyboard only for a field that is focused during the press.
 */
export function SearchDialog({ labels }: { labels: Labels }): ReactNode {
  const locale = useLocale();
  const [open, setOpen] = useState<boolean>();
  const [query, setQuery] = useState('');
  const [foundStatus, setFoundStatus] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const { state, value: loaded } = useAsyncValue(open ? () => load(locale) : undefined, query);
  const close = (): void => setOpen(false);

  useEffect(() => {
    if (!open) return;
    input.current?.focus();
    input.current?.select();
  }, [open]);

  const isWaiting = state === 'failed' || (state === 'loading' && query);
  return (
    <>
      <button
        type="button"
        className={clsx('js-only', styles.open)}
        aria-label={labels.title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="search" />
      </button>
      {open !== undefined && (
        <Dialog open={open} onClose={close} label={labels.title} closeLabel={labels.close} className={styles.dialog}>
          <form role="search" onSubmit={focusFirstResult} onKeyDown={loaded?.moveFocus}>
            <Field label={labels.title} className={styles.field}>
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
            <p role="status" className={clsx('small', styles.status)}>
              {isWaiting ? labels[state] : (foundStatus ?? labels.hint)}
            </p>
            {loaded && (
              <loaded.SearchResults
                search={loaded.search}
                query={query.trim()}
                onStatus={setFoundStatus}
                onSamePage={close}
              />
            )}
          </form>
        </Dialog>
      )}
    </>
  );
}
