import { useEffect, useEffectEvent, useRef, useState } from 'react';

export interface AsyncValue<Value> {
  state: 'loading' | 'failed' | 'ready';
  value?: Value;
}

/** Calls `load` as soon as it is defined. After a failure, it retries whenever `attempt` changes. */
export function useAsyncValue<Value>(load: (() => Promise<Value>) | undefined, attempt: string): AsyncValue<Value> {
  const [loaded, setLoaded] = useState<AsyncValue<Value>>({ state: 'loading' });
  const hasStarted = useRef(false);
  const canLoad = Boolean(load);
  const start = useEffectEvent(async () => {
    const value = await load?.().catch(() => undefined);
    hasStarted.current = value !== undefined;
    setLoaded({ state: value ? 'ready' : 'failed', value });
  });
  useEffect(() => {
    if (!canLoad || hasStarted.current) return;
    hasStarted.current = true;
    void start();
  }, [canLoad, attempt]);
  return loaded;
}
