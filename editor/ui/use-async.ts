import { useEffect, useState } from 'react';

interface AsyncResult<Value> {
  value?: Value;
  error?: unknown;
}

/** Runs `load` whenever it changes, so wrap it in `useCallback`. The previous result stays until the next one arrives. */
export function useAsync<Value>(load: () => Promise<Value>): AsyncResult<Value> {
  const [result, setResult] = useState<AsyncResult<Value>>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setResult({ value }),
      (error: unknown) => isCurrent && setResult({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load]);
  return result;
}
