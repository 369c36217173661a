import type { CookieWrite, FrameMessage, StoredValues } from './protocol';

function splitPair(pair: string): [string, string] {
  const [name = '', ...value] = pair.split('=');
  return [name.trim(), value.join('=').trim()];
}

function parseCookie(text: string): CookieWrite {
  const [pair = '', ...rest] = text.split(';');
  const [name, value] = splitPair(pair);
  const attributes = new Map(rest.map(splitPair).map(([key, setting]) => [key.toLowerCase(), setting]));
  const untilExpiry = (Date.parse(attributes.get('expires') ?? '') - Date.now()) / 1000;
  const maxAge = Math.round(Number(attributes.get('max-age') ?? untilExpiry));
  return { name, value, maxAge: Number.isNaN(maxAge) ? undefined : maxAge, domain: attributes.get('domain') };
}

/** As in a real Storage, the items are the object's own properties. */
function createStorage(onWrite?: (key: string, value: string | null) => void): Record<string, string> {
  const items: Record<string, string> = Object.create({
    get length() {
      return Object.keys(items).length;
    },
    key: (index: number) => Object.keys(items)[index] ?? null,
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem(key: string, value: unknown) {
      items[key] = String(value);
      onWrite?.(key, String(value));
    },
    removeItem,
    clear: () => Object.keys(items).forEach(removeItem),
  });
  function removeItem(key: string): void {
    Reflect.deleteProperty(items, key);
    onWrite?.(key, null);
  }
  return items;
}

/**
 * A sandboxed frame has no cookies and no storage. This gives it both in memory, and reports each write to the page,
 * which decides what is really stored. Returns a function that takes newer values from the page.
 */
export function emulateStorage(
  initial: StoredValues,
  post: (message: FrameMessage) => void,
): (stored: StoredValues) => void {
  const cookies = new Map<string, string>();
  Object.defineProperty(document, 'cookie', {
    get: () => Array.from(cookies, ([name, value]) => `${name}=${value}`).join('; '),
    set(text: string) {
      const cookie = parseCookie(String(text));
      if (cookie.maxAge !== undefined && cookie.maxAge <= 0) cookies.delete(cookie.name);
      else cookies.set(cookie.name, cookie.value);
      post({ type: 'cookie', cookie });
    },
  });
  const local = createStorage((key, value) => post({ type: 'local', key, value }));
  Object.defineProperty(window, 'localStorage', { value: local });
  Object.defineProperty(window, 'sessionStorage', { value: createStorage() });
  Object.defineProperty(navigator, 'cookieEnabled', { value: true });
  // Google's tag touches no cookie while this reads "null". Only the property changes: the frame stays sandboxed.
  Object.defineProperty(window, 'origin', { value: `${location.protocol}//${location.host}` });

  function update(stored: StoredValues): void {
    for (const [name, value] of Object.entries(stored.cookies)) cookies.set(name, value);
    Object.assign(local, stored.local);
  }
  update(initial);
  return update;
}
