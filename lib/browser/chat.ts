export interface Messenger {
  name: string;
  icon: 'chat' | 'send';
  href: string;
}

/** A Cyrillic letter takes six characters in a URL, and servers refuse very long URLs. */
const MAX_LETTERS = 1000;

/** Opens the chat with a draft, which the guest still has to send. */
export function chatHref({ href }: Messenger, draft?: string): string {
  if (!draft || href.startsWith('/')) return href;
  // `encodeURIComponent` throws on half of a surrogate pair.
  const letters = [...draft.replace(/\p{Cs}/gu, '')];
  const text = letters.slice(0, MAX_LETTERS).join('') + (letters.length > MAX_LETTERS ? '…' : '');
  return `${href}?text=${encodeURIComponent(text)}`;
}
