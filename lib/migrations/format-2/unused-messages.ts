import type { Draft } from './draft';

/** The one message of format 2 that format 3 does not read. */
const KEY = ['blogBrowser', 'older'];

/** Moves a hotel's own text for that message below "unused", so that it is not lost. */
export function setAsideUnusedMessage(draft: Draft): void {
  const path = ['unused', ...KEY];
  for (const [file, text] of draft.texts) {
    if (!/^messages\/[^/]+\.json$/.test(file) || !text.includes('"older"')) continue;
    if (draft.getValue(file, path) !== undefined) continue;
    draft.setValue(file, path, draft.getValue(file, KEY));
    draft.removeValue(file, KEY, { file, path });
  }
}
