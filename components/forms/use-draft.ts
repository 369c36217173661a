import { createContext, useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { createDraftStore, type DraftStore } from './draft-store';

type DraftRef = RefObject<DraftStore | null>;

export const DraftContext = createContext<DraftRef | null>(null);

/**
 * Keeps what the guest types until it is sent. `onReplaced` is called when changes from another page or tab replace the
 * form's text. `onUnconfirmed` receives whether the draft has been sent without a response.
 */
export function useDraft(
  form: RefObject<HTMLFormElement | null>,
  onReplaced: () => void,
  onUnconfirmed: (isUnconfirmed: boolean) => void,
): DraftRef {
  const store = useRef<DraftStore>(null);
  const notifyReplaced = useEffectEvent(onReplaced);

  // A layout effect runs before the fields' own effects, which read the restored values and suggest subjects.
  useLayoutEffect(() => {
    const listening = new AbortController();
    store.current =
      form.current && createDraftStore(form.current, () => notifyReplaced(), onUnconfirmed, listening.signal);
    return () => listening.abort();
  }, [form, onUnconfirmed]);

  // This runs after the fields' effects, which may have given the controls default values.
  useEffect(() => {
    store.current?.show();
  }, []);

  return store;
}
