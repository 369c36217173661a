/** Caches a function's result for each text. The cache is never emptied, so the texts must be few or short-lived. */
export function memoize<Value>(compute: (text: string) => Value): (text: string) => Value {
  const cache = new Map<string, Value>();
  return (text) => {
    if (!cache.has(text)) cache.set(text, compute(text));
    return cache.get(text) as Value;
  };
}

/** Caches a function's result for as long as its argument exists. The argument must not be changed. */
export function memoizeByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}
