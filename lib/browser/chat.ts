export interface Messenger {
  name: string;
  icon: 'chat' | 'send';
  href: string;
}

/** A Cyrillic letter takes six characters of an address, and servers refuse one that is much longer than this allows. */
const MOST_LETTERS = 1000;

/** Opens the chat with a draft, which the guest still has to send. */
export function chatHref({ href }: Messenger, draft?: string): string {
  if (!draft || href.startsWith('/')) return href;
  const letters = [...draft.replace(/\p{Cs}/gu, '')];
  const text = letters.slice(0, MOST_LETTERS).join('') + (letters.length > MOST_LETTERS ? '…' : '');
  return `${href}?text=${encodeURIComponent(text)}`;
}
