import { useContext, useEffect, useRef } from 'react';
import { applySuggestion, updateStaySubject, suggestedValues, type Suggestion } from '@/lib/email/prefill';
import { DraftContext } from './use-draft';

/** Gives the form around the component a subject, which the guest can change. */
export function useSuggestedSubject(kind: Suggestion['kind'], text: string | undefined): void {
  const store = useContext(DraftContext);
  const isSuggested = useRef(false);
  useEffect(() => {
    if (text) {
      const suggestion = { kind, text };
      store?.current?.suggest(suggestedValues(suggestion), (draft, isNewLink) => {
        const followed = isNewLink ? applySuggestion(draft, suggestion, location.search) : draft;
        return updateStaySubject(followed, suggestion, location.search);
      });
    } else if (isSuggested.current) {
      // A component that has suggested nothing must not withdraw another one's suggestion.
      store?.current?.suggest(undefined, (draft) => draft);
    }
    isSuggested.current = Boolean(text);
  }, [store, kind, text]);
}
