'use client';

import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Icon } from '@/components/ui/icon';
import { useAsyncValue } from '@/components/ui/use-async-value';
import { fetchJson } from '@/lib/browser/fetch-json';
import type { SearchIndex } from '@/lib/search/types';
import type { LoadedSearch } from './search-results';
import styles from './search.module.css';

/** What the dialog says until the search has loaded. The other messages come with the index. */
type Labels = Record<'title' | 'close' | 'hint' | 'loading' | 'failed', string>;

async function load(indexHref: string): Promise<LoadedSearch> {
  const [{ prepareSearch }, index] = await Promise.all([import('./search-results'), fetchJson<SearchIndex>(indexHref)]);
  return prepareSearch(index);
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
export function SearchDialog({ indexHref, labels }: { indexHref: string; labels: Labels }): ReactNode {
  const [open, setOpen] = useState<boolean>();
  const [query, setQuery] = useState('');
  const [foundStatus, setFoundStatus] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const { state, value: loaded } = useAsyncValue(open ? () => load(indexHref) : undefined, query);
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
        className={styles.open}
        aria-label={labels.title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="search" />
      </button>
      {open !== undefined && (
        <Dialog open={open} onClose={close} label={labels.title} closeLabel={labels.close} className={styles.dialog}>
          <form role="search" onSubmit={focusFirstResult} onKeyDown={loaded?.moveFocus}>
            <div className={styles.field}>
              <label className="label" htmlFor="site-search">
                {labels.title}
              </label>
              <input
                ref={input}
                id="site-search"
                className={styles.input}
                // In a field of type "search", Escape would empty the field and leave the dialog open.
                type="text"
                role="searchbox"
                inputMode="search"
                enterKeyHint="search"
                autoComplete="off"
                value={query}
                onChange={(event) => setQuery(event.target.value)}
              />
            </div>
            <p role="status" className={styles.status}>
              {isWaiting ? labels[state] : (foundStatus ?? labels.hint)}
            </p>
            {loaded && <loaded.Results query={query.trim()} onStatus={setFoundStatus} onLeave={close} />}
          </form>
        </Dialog>
      )}
    </>
  );
}
