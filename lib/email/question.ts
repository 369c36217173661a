import { readDraft, writeDraft } from './draft';

/** The contact page's standard path, under which its draft is stored. */
const CONTACT_PAGE = 'contact';

/**
 * Adds a guest's question to the message of the contact form, after anything that they have written there. It goes
 * through the draft and not the URL, so no server learns it until the guest sends it.
 */
export function addToMessage(question: string): void {
  const draft = readDraft(CONTACT_PAGE);
  const written = typeof draft.fields.message === 'string' ? draft.fields.message.trim() : '';
  if (written.split('\n').includes(question)) return;
  const fields = { ...draft.fields, message: written ? `${written}\n\n${question}` : question };
  const version = { ...draft.version, [Math.random().toString(36).slice(2)]: 1 };
  writeDraft({ ...draft, fields, version }, CONTACT_PAGE);
  // The browser tells only other tabs of a change, and the form may be on this page.
  dispatchEvent(new StorageEvent('storage', { key: 'draft' }));
}
