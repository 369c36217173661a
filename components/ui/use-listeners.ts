import { useEffect, useEffectEvent } from 'react';

/** Calls `add` on mount. Listeners that it registers with the given options are removed on unmount. */
export function useListeners(add: (options: { signal: AbortSignal }) => void): void {
  const start = useEffectEvent(add);
  useEffect(() => {
    const controller = new AbortController();
    start({ signal: controller.signal });
    return () => controller.abort();
  }, []);
}
