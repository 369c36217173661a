import { useEffect, useEffectEvent } from 'react';

/** Runs once the component is on the page. Listeners that `add` gives these options end when it leaves. */
export function useListeners(add: (options: { signal: AbortSignal }) => void): void {
  const start = useEffectEvent(add);
  useEffect(() => {
    const listening = new AbortController();
    start({ signal: listening.signal });
    return () => listening.abort();
  }, []);
}
