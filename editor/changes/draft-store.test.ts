/** @jest-environment jsdom */
import 'fake-indexeddb/auto';
import { deleteDraft, listDrafts, putDraft, resumeDraftWrites } from './draft-store';

// jsdom lacks it, and the store holds only strings.
globalThis.structuredClone = (value) => value;

const DRAFT = { formId: 'form', collectionName: 'room', updatedAt: '2027-01-01T10:00:00Z', edits: {} };

afterEach(() => deleteDraft('me', DRAFT.formId));

test('a write that leaving the page aborts is made by the tab’s next page', async () => {
  resumeDraftWrites();
  const writing = putDraft('me', DRAFT);
  dispatchEvent(new Event('pagehide'));
  await writing;
  await deleteDraft('me', DRAFT.formId);

  resumeDraftWrites();
  expect(await listDrafts('me')).toEqual([DRAFT]);
});

test('a draft that was stored and then deleted does not come back', async () => {
  resumeDraftWrites();
  await putDraft('me', DRAFT);
  await deleteDraft('me', DRAFT.formId);
  dispatchEvent(new Event('pagehide'));

  resumeDraftWrites();
  expect(await listDrafts('me')).toEqual([]);
});
