import { readStored, writeStored } from '@/lib/browser/storage';

export const COMMENT_FORM_ID = 'comment-form';

/** The names of the comment form's controls that can be remembered. */
export const COMMENTER_FIELDS = ['name', 'email', 'website'] as const;
export type Commenter = Record<(typeof COMMENTER_FIELDS)[number], string>;

export function readCommenter(): Commenter | undefined {
  try {
    const { name, email, website } = JSON.parse(readStored('commenter') ?? '') as Record<string, unknown>;
    if (typeof name !== 'string' || typeof email !== 'string' || typeof website !== 'string') return undefined;
    return { name, email, website };
  } catch {
    return undefined;
  }
}

/** Forgets the details when given none. */
export function writeCommenter(commenter?: Commenter): void {
  writeStored('commenter', commenter ? JSON.stringify(commenter) : null);
}
