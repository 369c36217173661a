import { useEffect, useEffectEvent, useRef, useState } from 'react';

export interface Loaded<Value> {
  state: 'loading' | 'failed' | 'ready';
  value?: Value;
}

/** Calls `load` once there is one. After a failure, each new `attempt` tries again. */
export function useLoaded<Value>(load: (() => Promise<Value>) | undefined, attempt: string): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({ state: 'loading' });
  const asked = useRef(false);
  const wanted = Boolean(load);
  const start = useEffectEvent(async () => {
    const value = await load?.().catch(() => undefined);
    asked.current = value !== undefined;
    setLoaded({ state: value ? 'ready' : 'failed', value });
  });
  useEffect(() => {
    if (!wanted || asked.current) return;
    asked.current = true;
    void start();
  }, [wanted, attempt]);
  return loaded;
}
