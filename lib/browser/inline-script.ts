/** JSON that stays data inside a script element, whatever its strings hold. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/**
 * The source of a script that calls a function as the HTML is parsed, long before the framework arrives.
 * The function, and any function among its arguments, must refer to nothing outside itself.
 */
export function inlineCall<Args extends unknown[]>(run: (...args: Args) => void, ...args: Args): string {
  const sources = args.map((arg) => (typeof arg === 'function' ? arg.toString() : scriptJson(arg)));
  return `(${run.toString()})(${sources.join(',')})`;
}
